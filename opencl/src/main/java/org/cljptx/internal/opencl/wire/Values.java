package org.cljptx.internal.opencl.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** OpenCL's values as they lie in a 64-bit host's memory. */
public final class Values {
  private Values() {}

  /** A {@code cl_uint}, which {@code cl_bool}, {@code cl_int} and most enumerations resemble. */
  public static byte[] uint(int value) {
    return buffer(new byte[Integer.BYTES]).putInt(value).array();
  }

  /** A {@code cl_ulong}, a {@code size_t} or a bit field. */
  public static byte[] ulong(long value) {
    return buffer(new byte[Long.BYTES]).putLong(value).array();
  }

  public static byte[] ulongs(long... values) {
    byte[] bytes = new byte[values.length * Long.BYTES];
    buffer(bytes).asLongBuffer().put(values);
    return bytes;
  }

  public static byte[] bool(boolean value) {
    return uint(value ? 1 : 0);
  }

  public static byte[] text(String text) {
    return (text + '\0').getBytes(UTF_8);
  }

  public static int readUint(byte[] bytes) {
    return buffer(bytes).getInt();
  }

  public static long readUlong(byte[] bytes) {
    return buffer(bytes).getLong();
  }

  /** Reads up to the first NUL. */
  public static String readText(byte[] bytes) {
    String text = new String(bytes, UTF_8);
    return text.contains("\0") ? text.substring(0, text.indexOf('\0')) : text;
  }

  public static ByteBuffer buffer(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
  }
}
