package org.cljptx.internal.runtime;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import org.cljptx.program.KernelParameter;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageShape;
import org.cljptx.runtime.Sampler;

/** Images and samplers as kernels take them (docs/abi.md), with the values of the CLK_ macros. */
public final class ImageAbi {
  public static final int DESCRIPTOR_BYTES = 32;

  private static final String DEPTH = "_depth";

  private ImageAbi() {}

  /** The shape of the images that a parameter takes; empty for a type of another compiler. */
  public static Optional<ImageShape.Type> shapeOf(KernelParameter image) {
    String name = image.typeName().replace(DEPTH, "");
    return Arrays.stream(ImageShape.Type.values())
        .filter(type -> type.toString().equals(name))
        .findFirst();
  }

  /** Whether a parameter takes the images of the depth order, and only those. */
  public static boolean isDepth(KernelParameter image) {
    return image.typeName().contains(DEPTH);
  }

  /** The descriptor of an image that the device knows as {@code object}. */
  public static ByteBuffer descriptor(Argument.Pixels image, long object) {
    return allocate(DESCRIPTOR_BYTES)
        .putLong(object)
        .putInt(code(image.format().order()))
        .putInt(code(image.format().type()))
        .putInt(image.shape().size(0))
        .putInt(image.shape().size(1))
        .putInt(image.shape().size(2))
        .clear();
  }

  public static ByteBuffer bits(Sampler sampler) {
    int addressing =
        switch (sampler.addressing()) {
          case NONE -> 0;
          case CLAMP_TO_EDGE -> 2;
          case CLAMP -> 4;
          case REPEAT -> 6;
          case MIRRORED_REPEAT -> 8;
        };
    int filter = sampler.filter() == Sampler.Filter.LINEAR ? 0x20 : 0x10;
    return allocate(Integer.BYTES).putInt(0, (sampler.normalized() ? 1 : 0) | addressing | filter);
  }

  public static int code(ImageFormat.ChannelOrder order) {
    return switch (order) {
      case R -> 0x10B0;
      case A -> 0x10B1;
      case RG -> 0x10B2;
      case RA -> 0x10B3;
      case RGBA -> 0x10B5;
      case BGRA -> 0x10B6;
      case ARGB -> 0x10B7;
      case INTENSITY -> 0x10B8;
      case LUMINANCE -> 0x10B9;
      case DEPTH -> 0x10BD;
    };
  }

  public static int code(ImageFormat.ChannelType type) {
    return switch (type) {
      case SNORM_INT8 -> 0x10D0;
      case SNORM_INT16 -> 0x10D1;
      case UNORM_INT8 -> 0x10D2;
      case UNORM_INT16 -> 0x10D3;
      case SIGNED_INT8 -> 0x10D7;
      case SIGNED_INT16 -> 0x10D8;
      case SIGNED_INT32 -> 0x10D9;
      case UNSIGNED_INT8 -> 0x10DA;
      case UNSIGNED_INT16 -> 0x10DB;
      case UNSIGNED_INT32 -> 0x10DC;
      case HALF_FLOAT -> 0x10DD;
      case FLOAT -> 0x10DE;
    };
  }

  private static ByteBuffer allocate(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }
}
