package org.cljptx.runtime;

import static java.util.Objects.requireNonNull;

import org.cljptx.program.ScalarType;

/**
 * How an image stores a pixel. Every order goes with every type.
 *
 * @param order the channels, as they lie in memory
 * @param type the type of each channel
 */
public record ImageFormat(ChannelOrder order, ChannelType type) {
  /** OpenCL's channel orders. A missing colour reads as 0, and a missing alpha as 1. */
  public enum ChannelOrder {
    /** Red. */
    R(1),
    /** Alpha. */
    A(1),
    /** Red, green. */
    RG(2),
    /** Red, alpha. */
    RA(2),
    /** Red, green, blue, alpha. */
    RGBA(4),
    /** Blue, green, red, alpha. */
    BGRA(4),
    /** Alpha, red, green, blue. */
    ARGB(4),
    /** One value for the three colours and alpha. */
    INTENSITY(1),
    /** One value for the three colours. */
    LUMINANCE(1),
    /** A depth, for {@code image2d_depth_t} and {@code image2d_array_depth_t} alone. */
    DEPTH(1);

    private final int channels;

    ChannelOrder(int channels) {
      this.channels = channels;
    }

    /** The number of channels that a pixel stores. */
    public int channels() {
      return channels;
    }
  }

  /** OpenCL's channel types. */
  public enum ChannelType {
    /** A {@code char} that {@code read_imagef} maps to [-1, 1]. */
    SNORM_INT8(ScalarType.CHAR),
    /** A {@code short} that {@code read_imagef} maps to [-1, 1]. */
    SNORM_INT16(ScalarType.SHORT),
    /** A {@code uchar} that {@code read_imagef} maps to [0, 1]. */
    UNORM_INT8(ScalarType.UCHAR),
    /** A {@code ushort} that {@code read_imagef} maps to [0, 1]. */
    UNORM_INT16(ScalarType.USHORT),
    /** A {@code char}, for {@code read_imagei}. */
    SIGNED_INT8(ScalarType.CHAR),
    /** A {@code short}, for {@code read_imagei}. */
    SIGNED_INT16(ScalarType.SHORT),
    /** An {@code int}, for {@code read_imagei}. */
    SIGNED_INT32(ScalarType.INT),
    /** A {@code uchar}, for {@code read_imageui}. */
    UNSIGNED_INT8(ScalarType.UCHAR),
    /** A {@code ushort}, for {@code read_imageui}. */
    UNSIGNED_INT16(ScalarType.USHORT),
    /** A {@code uint}, for {@code read_imageui}. */
    UNSIGNED_INT32(ScalarType.UINT),
    /** A {@code half}, for {@code read_imagef}. */
    HALF_FLOAT(ScalarType.HALF),
    /** A {@code float}, for {@code read_imagef}. */
    FLOAT(ScalarType.FLOAT);

    private final ScalarType scalar;

    ChannelType(ScalarType scalar) {
      this.scalar = scalar;
    }

    /** What a channel is in memory. */
    public ScalarType scalar() {
      return scalar;
    }

    /** Whether integers in memory stand for fractions. */
    public boolean isNormalized() {
      return this == SNORM_INT8 || this == SNORM_INT16 || this == UNORM_INT8 || this == UNORM_INT16;
    }
  }

  /** Refuses null. */
  public ImageFormat {
    requireNonNull(order, "order");
    requireNonNull(type, "type");
  }

  /** The size of a pixel in bytes. */
  public int pixelSize() {
    return order.channels() * type.scalar().size();
  }
}
