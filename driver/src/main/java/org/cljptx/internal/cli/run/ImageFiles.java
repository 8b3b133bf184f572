package org.cljptx.internal.cli.run;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.cljptx.internal.cli.run.HostArgument.Pixels;
import org.cljptx.internal.driver.UsageException;
import org.cljptx.internal.runtime.Scalars;
import org.cljptx.program.ScalarType;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageFormat.ChannelOrder;
import org.cljptx.runtime.ImageFormat.ChannelType;
import org.cljptx.runtime.ImageShape;

/** Images in PNG and NumPy files, which give their own size and most of their format. */
final class ImageFiles {
  private static final int RGB = 3;

  private ImageFiles() {}

  static boolean isSelfDescribing(String name) {
    return FileFormats.isNamed(name, "png", "npy", "npz");
  }

  static boolean isPng(String name) {
    return FileFormats.isNamed(name, "png");
  }

  static Pixels decode(
      Path path, byte[] file, String parameter, ImageShape.Type type, ImageWords words)
      throws IOException, Unreadable {
    String name = path.toString();
    Pixels image =
        isPng(name)
            ? fromPng(PngReader.read(file), type, words)
            : fromNpy(
                FileFormats.isNpz(name, file) ? Npz.read(path, parameter) : Npy.read(file),
                type,
                words);
    if (!words.sizes().map(image.shape().sizes()::equals).orElse(true)) {
      throw new Unreadable("it holds a " + image.shape());
    }
    return image;
  }

  private static Pixels fromPng(Png png, ImageShape.Type type, ImageWords words) throws Unreadable {
    if (type != ImageShape.Type.IMAGE2D) {
      throw new Unreadable("a PNG file holds an image2d_t");
    }
    ChannelType stored = png.sampleBytes() == 1 ? ChannelType.UNORM_INT8 : ChannelType.UNORM_INT16;
    ChannelType channel = words.type().orElse(stored);
    if (channel.scalar() != stored.scalar()) {
      throw new Unreadable("its channels are " + typesOf(Npy.typeOf(stored.scalar()), " or "));
    }
    // Colours keep their meaning in a PNG file, so they cannot be taken for others.
    ChannelOrder order =
        png.channels() == 1 ? order(1, ChannelOrder.LUMINANCE, words) : ChannelOrder.RGBA;
    if (words.order().orElse(order) != order) {
      throw new Unreadable("its channel order is rgba");
    }
    return Pixels.of(
        ImageShape.of(type, png.width(), png.height()),
        new ImageFormat(order, channel),
        Optional.of(png.samples()));
  }

  private static Pixels fromNpy(Npy npy, ImageShape.Type type, ImageWords words) throws Unreadable {
    List<Integer> sizes = new ArrayList<>(npy.shape().stream().map(Long::intValue).toList());
    int channels = sizes.size() == type.coordinates() + 1 ? sizes.remove(sizes.size() - 1) : 1;
    if (sizes.size() != type.coordinates() || channels > ChannelOrder.RGBA.channels()) {
      throw new Unreadable(
          "it needs an axis for each of %s coordinates, and may have a last one of 1 to 4 channels"
              .formatted(type.coordinates()));
    }
    Collections.reverse(sizes);
    ChannelType channel = channelType(npy.type(), words);
    ChannelOrder usual =
        channels == 1 ? ChannelOrder.R : channels == 2 ? ChannelOrder.RG : ChannelOrder.RGBA;
    var format = new ImageFormat(order(usual.channels(), usual, words), channel);
    if (channels == RGB && format.order() == ChannelOrder.ARGB) {
      throw new Unreadable("it has no alpha channel to come first");
    }
    ByteBuffer data = channels == RGB ? withAlpha(npy.data(), channel) : npy.data();
    Packing packing = Packing.prefix(channels * channel.scalar().size(), format.pixelSize());
    return Pixels.of(
        new ImageShape(type, sizes),
        format,
        Optional.of(data),
        new ArrayForm(npy.type(), npy.shape(), packing));
  }

  private static ChannelOrder order(int channels, ChannelOrder usual, ImageWords words)
      throws Unreadable {
    ChannelOrder order = words.order().orElse(usual);
    if (order.channels() != channels) {
      throw new Unreadable("its channels do not match the order " + ImageWords.name(order));
    }
    return order;
  }

  /** Small integers may be normalised or not, and a kernel reads nonsense after a wrong guess. */
  private static ChannelType channelType(String npyType, ImageWords words) throws Unreadable {
    List<ChannelType> candidates = storedAs(npyType);
    if (candidates.isEmpty()) {
      throw new Unreadable("no channel type has its elements; save it with astype(numpy.float32)");
    }
    if (!words.type().map(candidates::contains).orElse(candidates.size() == 1)) {
      throw new Unreadable("its name must be followed by :" + typesOf(npyType, " or :"));
    }
    return words.type().orElse(candidates.get(0));
  }

  private static List<ChannelType> storedAs(String npyType) {
    return Arrays.stream(ChannelType.values())
        .filter(type -> Npy.typeOf(type.scalar()).equals(npyType))
        .toList();
  }

  private static String typesOf(String npyType, String separator) {
    return storedAs(npyType).stream().map(ImageWords::name).collect(joining(separator));
  }

  /** No image has three channels, so each pixel gets an alpha that reads as 1. */
  private static ByteBuffer withAlpha(ByteBuffer colors, ChannelType type) {
    ScalarType scalar = type.scalar();
    int size = scalar.size();
    ByteBuffer pixels = Packing.prefix(RGB * size, (RGB + 1) * size).toDevice(colors);
    long largest = (1L << (size * Byte.SIZE - (Scalars.isUnsigned(scalar) ? 0 : 1))) - 1;
    for (int alpha = RGB * size; alpha < pixels.capacity(); alpha += (RGB + 1) * size) {
      if (Scalars.isFloating(scalar)) {
        Scalars.putFloatingPoint(pixels.position(alpha), scalar, 1);
      } else {
        Scalars.putBits(pixels.position(alpha), size, type.isNormalized() ? largest : 1);
      }
    }
    return pixels.clear();
  }

  /** Refuses, before the launch, to save as PNG what that format cannot hold. */
  static void requireFitsPng(String name, HostArgument argument) {
    if (!(argument instanceof Pixels image) || image.shape().type().coordinates() > 2) {
      throw new UsageException(
          "cannot save '" + name + "' as PNG: it is not an image of one or two dimensions");
    }
    ScalarType scalar = image.format().type().scalar();
    if (!Scalars.isFloating(scalar) && scalar != ScalarType.UCHAR && scalar != ScalarType.USHORT) {
      throw new UsageException(
          "cannot save '%s' as PNG, which has no %s channels"
              .formatted(name, ImageWords.name(image.format().type())));
    }
  }

  /** One channel becomes grey, and more become RGBA. Floats in [0, 1] become bytes. */
  static Png toPng(Pixels image, ByteBuffer contents) {
    ImageFormat format = image.format();
    ScalarType scalar = format.type().scalar();
    boolean isGray = format.order().channels() == 1;
    String stored = isGray ? "Y" : format.order().name();
    String wanted = isGray ? "Y" : "RGBA";
    int sampleBytes = scalar == ScalarType.USHORT ? 2 : 1;
    ByteBuffer samples = Elements.allocate(image.shape().pixels() * wanted.length() * sampleBytes);
    for (int pixel = 0; pixel < contents.capacity(); pixel += format.pixelSize()) {
      for (int i = 0; i < wanted.length(); i++) {
        int channel = stored.indexOf(wanted.charAt(i));
        int missing = wanted.charAt(i) == 'A' ? -1 : 0;
        long sample =
            channel < 0
                ? missing
                : sample(contents.position(pixel + channel * scalar.size()), scalar);
        Scalars.putBits(samples, sampleBytes, sample);
      }
    }
    return new Png(
        image.shape().size(0),
        image.shape().size(1),
        wanted.length(),
        sampleBytes,
        samples.clear());
  }

  private static long sample(ByteBuffer source, ScalarType scalar) {
    if (!Scalars.isFloating(scalar)) {
      return Scalars.getBits(source, scalar.size());
    }
    double value = Scalars.getFloatingPoint(source, scalar);
    return (long) Math.rint(Math.min(Math.max(value, 0), 1) * 0xff);
  }
}
