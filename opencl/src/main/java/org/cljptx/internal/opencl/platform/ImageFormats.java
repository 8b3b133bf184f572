package org.cljptx.internal.opencl.platform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.wire.Values;
import org.cljptx.internal.runtime.ImageAbi;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageShape;

/** The image formats and types, and their numbers in the API. */
public final class ImageFormats {
  private ImageFormats() {}

  /** Returns nothing for a number that is not that of an image type. */
  public static Optional<ImageShape.Type> type(int code) {
    return Arrays.stream(ImageShape.Type.values()).filter(type -> code(type) == code).findFirst();
  }

  static int code(ImageShape.Type type) {
    return switch (type) {
      case IMAGE1D -> Cl.MEM_OBJECT_IMAGE1D;
      case IMAGE1D_BUFFER -> Cl.MEM_OBJECT_IMAGE1D_BUFFER;
      case IMAGE1D_ARRAY -> Cl.MEM_OBJECT_IMAGE1D_ARRAY;
      case IMAGE2D -> Cl.MEM_OBJECT_IMAGE2D;
      case IMAGE2D_ARRAY -> Cl.MEM_OBJECT_IMAGE2D_ARRAY;
      case IMAGE3D -> Cl.MEM_OBJECT_IMAGE3D;
    };
  }

  /** The runtime's formats that OpenCL allows for a type of image. */
  public static List<ImageFormat> supported(ImageShape.Type type) {
    List<ImageFormat> formats = new ArrayList<>();
    for (ImageFormat.ChannelOrder order : ImageFormat.ChannelOrder.values()) {
      for (ImageFormat.ChannelType channel : ImageFormat.ChannelType.values()) {
        if (isAllowed(order, channel, type)) {
          formats.add(new ImageFormat(order, channel));
        }
      }
    }
    return formats;
  }

  private static boolean isAllowed(
      ImageFormat.ChannelOrder order, ImageFormat.ChannelType channel, ImageShape.Type type) {
    boolean isFloat = channel == ImageFormat.ChannelType.FLOAT;
    return switch (order) {
      case BGRA, ARGB -> channel.scalar().size() == 1;
      case INTENSITY, LUMINANCE ->
          channel.isNormalized() || isFloat || channel == ImageFormat.ChannelType.HALF_FLOAT;
      case DEPTH ->
          (isFloat || channel == ImageFormat.ChannelType.UNORM_INT16)
              && (type == ImageShape.Type.IMAGE2D || type == ImageShape.Type.IMAGE2D_ARRAY);
      default -> true;
    };
  }

  /** Returns a {@code cl_image_format}. */
  public static byte[] toBytes(ImageFormat format) {
    return Values.buffer(new byte[2 * Integer.BYTES])
        .putInt(ImageAbi.code(format.order()))
        .putInt(ImageAbi.code(format.type()))
        .array();
  }

  /** Reads a {@code cl_image_format}. */
  public static ImageFormat parse(byte[] bytes, ImageShape.Type type) {
    for (ImageFormat format : supported(type)) {
      if (Arrays.equals(toBytes(format), bytes)) {
        return format;
      }
    }
    int order = Values.buffer(bytes).getInt(0);
    int channel = Values.buffer(bytes).getInt(Integer.BYTES);
    boolean known =
        order >= Cl.R
            && order <= Cl.ABGR
            && channel >= Cl.SNORM_INT8
            && channel <= Cl.UNORM_INT_101010_2;
    throw (known ? Status.IMAGE_FORMAT_NOT_SUPPORTED : Status.INVALID_IMAGE_FORMAT_DESCRIPTOR)
        .because("the channel order 0x%X with the type 0x%X".formatted(order, channel));
  }
}
