package org.cljptx.internal.runtime;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.cljptx.program.ScalarType;
import org.cljptx.runtime.ImageFormat;

/** Turns a colour into a stored pixel, by the rules of {@code write_image}. */
public final class PixelEncoder {
  private static final String COLOUR_ORDER = "RGBA";

  private PixelEncoder() {}

  /**
   * Encodes the remaining bytes of {@code colour}: red, green, blue and alpha, each an {@code int}
   * or a {@code uint} if the channels are plain integers, and else a {@code float}. A depth stands
   * in the place of red.
   */
  public static byte[] encode(ImageFormat format, ByteBuffer colour) {
    ByteBuffer words = colour.slice().order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer pixel = ByteBuffer.allocate(format.pixelSize()).order(ByteOrder.LITTLE_ENDIAN);
    String channels = format.order().channels() == 1 ? single(format) : format.order().name();
    for (int i = 0; i < channels.length(); i++) {
      int bits = words.getInt(COLOUR_ORDER.indexOf(channels.charAt(i)) * Integer.BYTES);
      put(pixel, format.type(), bits);
    }
    return pixel.array();
  }

  private static String single(ImageFormat format) {
    return format.order() == ImageFormat.ChannelOrder.A ? "A" : "R";
  }

  private static void put(ByteBuffer pixel, ImageFormat.ChannelType type, int bits) {
    ScalarType scalar = type.scalar();
    float value = Float.intBitsToFloat(bits);
    if (scalar == ScalarType.FLOAT) {
      pixel.putInt(bits);
    } else if (scalar == ScalarType.HALF) {
      Scalars.putFloatingPoint(pixel, scalar, value);
    } else {
      boolean unsigned = Scalars.isUnsigned(scalar);
      long max = (1L << (scalar.size() * Byte.SIZE - (unsigned ? 0 : 1))) - 1;
      long whole = unsigned ? Integer.toUnsignedLong(bits) : bits;
      long wanted = type.isNormalized() ? (long) Math.rint(value * (float) max) : whole;
      Scalars.putBits(
          pixel, scalar.size(), Math.max(Math.min(wanted, max), unsigned ? 0 : -max - 1));
    }
  }
}
