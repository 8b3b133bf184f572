package org.cljptx.internal.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import org.cljptx.runtime.ImageFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PixelEncoderTest {
  /** By the conversion rules of OpenCL C: saturate, and round to nearest even. */
  @ParameterizedTest
  @CsvSource({
    "RGBA, UNORM_INT8, 0.5 2 -1 NaN, 80ff0000",
    "BGRA, SNORM_INT8, 1 -1 -2 0.25, 80817f20",
    "ARGB, UNSIGNED_INT8, 1 2 300 -1, ff0102ff",
    "RA, SIGNED_INT16, -40000 0 0 258, 00800201",
    "A, HALF_FLOAT, 0 0 0 -2, 00c0",
    "LUMINANCE, FLOAT, 1 2 3 4, 0000803f",
    "RG, UNSIGNED_INT32, -1 7 0 0, ffffffff07000000"
  })
  void aColourBecomesAPixel(
      ImageFormat.ChannelOrder order, ImageFormat.ChannelType type, String channels, String hex) {
    ByteBuffer colour = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
    for (String channel : channels.split(" ")) {
      if (type.name().contains("SIGNED")) {
        colour.putInt(Integer.parseInt(channel));
      } else {
        colour.putFloat(Float.parseFloat(channel));
      }
    }
    byte[] pixel = PixelEncoder.encode(new ImageFormat(order, type), colour.flip());
    assertEquals(hex, HexFormat.of().formatHex(pixel));
  }
}
