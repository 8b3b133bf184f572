package org.cljptx.internal.runtime;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.cljptx.program.KernelParameter;
import org.cljptx.program.ScalarType;
import org.jspecify.annotations.Nullable;

/**
 * Turns a Java object into the bytes of a by-value parameter. The message of a refusal continues a
 * sentence whose subject is the parameter.
 */
public final class ValueEncoder {
  private ValueEncoder() {}

  public static ByteBuffer encode(KernelParameter parameter, @Nullable Object value) {
    ByteBuffer bytes = ByteBuffer.allocate((int) parameter.size()).order(ByteOrder.LITTLE_ENDIAN);
    if (value instanceof ByteBuffer raw) {
      if (raw.remaining() != bytes.capacity()) {
        throw new IllegalArgumentException(
            "takes " + bytes.capacity() + " bytes, not " + raw.remaining());
      }
      if (raw.order() != ByteOrder.LITTLE_ENDIAN && !holdsOnlyBytes(parameter)) {
        throw new IllegalArgumentException(
            "takes little-endian bytes; call order(ByteOrder.LITTLE_ENDIAN) on the ByteBuffer"
                + " before filling it");
      }
      return bytes.put(raw.duplicate()).clear();
    }
    ScalarType type =
        parameter.element().scalar().orElseThrow(() -> mismatch("a ByteBuffer", value));
    int width = parameter.element().width();
    if (width == 1) {
      put(bytes, type, value);
    } else if (value == null || !value.getClass().isArray()) {
      throw mismatch("an array", value);
    } else if (Array.getLength(value) != width) {
      throw new IllegalArgumentException(
          "takes " + width + " elements, not " + Array.getLength(value));
    } else {
      for (int i = 0; i < width; i++) {
        put(bytes, type, Array.get(value, i));
      }
    }
    return bytes.clear();
  }

  private static boolean holdsOnlyBytes(KernelParameter parameter) {
    return parameter.element().scalar().filter(type -> type.size() == 1).isPresent();
  }

  public static IllegalArgumentException mismatch(String expected, @Nullable Object value) {
    return new IllegalArgumentException(
        "takes " + expected + ", not " + (value == null ? "null" : value.getClass().getTypeName()));
  }

  private static void put(ByteBuffer bytes, ScalarType type, @Nullable Object value) {
    if (Scalars.isFloating(type)) {
      boolean wide = type == ScalarType.DOUBLE;
      if (!(value instanceof Number number)
          || !(number instanceof Float || (wide && number instanceof Double))) {
        throw mismatch(wide ? "a Double" : "a Float", value);
      }
      Scalars.putFloatingPoint(bytes, type, number.doubleValue());
      return;
    }
    if (!(value instanceof Number number) || integerSize(number) == 0) {
      throw mismatch("an integer", value);
    }
    if (integerSize(number) != type.size()
        && !Scalars.holds(type, BigInteger.valueOf(number.longValue()))) {
      throw new IllegalArgumentException("cannot hold " + number);
    }
    Scalars.putBits(bytes, type.size(), number.longValue());
  }

  /** 0 for what is not a primitive integer. */
  private static int integerSize(Number number) {
    if (number instanceof Byte) {
      return Byte.BYTES;
    } else if (number instanceof Short) {
      return Short.BYTES;
    } else if (number instanceof Integer) {
      return Integer.BYTES;
    }
    return number instanceof Long ? Long.BYTES : 0;
  }
}
