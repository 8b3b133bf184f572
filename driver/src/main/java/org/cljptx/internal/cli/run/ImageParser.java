package org.cljptx.internal.cli.run;

import java.util.function.BiFunction;
import org.cljptx.internal.cli.Terminal;
import org.cljptx.internal.cli.run.HostArgument.Array;
import org.cljptx.internal.cli.run.HostArgument.Pixels;
import org.cljptx.internal.runtime.ImageAbi;
import org.cljptx.program.KernelParameter;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageFormat.ChannelOrder;
import org.cljptx.runtime.ImageFormat.ChannelType;
import org.cljptx.runtime.ImageShape;

/** Reads the value of an image parameter. Wrong text is an {@link IllegalArgumentException}. */
final class ImageParser {
  private ImageParser() {}

  /** Pixels are elements, which {@code buffers} reads from text as it does for a pointer. */
  static Pixels parse(
      KernelParameter parameter,
      String text,
      Terminal terminal,
      BiFunction<Elements, String, Array> buffers) {
    ImageShape.Type type =
        ImageAbi.shapeOf(parameter)
            .orElseThrow(() -> new IllegalArgumentException("run cannot pass this type"));
    ImageWords given = ImageWords.split(text);
    ImageWords words = ImageAbi.isDepth(parameter) ? given.orOrder(ChannelOrder.DEPTH) : given;
    String contents = words.contents();
    if (contents.startsWith("@") && ImageFiles.isSelfDescribing(contents)) {
      return ArrayFiles.read(
          contents.substring(1),
          parameter,
          terminal,
          (path, file) -> ImageFiles.decode(path, file, parameter.name(), type, words));
    }
    if (contents.matches("(?s)(?!(raw:|text:)?@).*:.*|(?i).*\\.(png|np[yz]):[^/]*")) {
      throw new IllegalArgumentException(
          "'%s' is not a size such as 640x480, a channel order (%s) or a channel type (%s)"
              .formatted(
                  contents.substring(contents.lastIndexOf(':') + 1),
                  ImageWords.names(ChannelOrder.class),
                  ImageWords.names(ChannelType.class)));
    }
    if (words.sizes().isEmpty()) {
      throw new IllegalArgumentException(
          "expected @FILE.png, @FILE.npy, or contents and a size, as in zeros:64"
              + "x64".repeat(type.coordinates() - 1));
    }
    var shape = new ImageShape(type, words.sizes().get());
    var format =
        new ImageFormat(
            words.order().orElse(ChannelOrder.RGBA), words.type().orElse(ChannelType.FLOAT));
    String count = contents.matches("zeros|iota|random") ? ":" + shape.pixels() : "";
    Array array = buffers.apply(Elements.of(format), contents + count);
    long pixels = array.bytes() / format.pixelSize();
    if (pixels != shape.pixels()) {
      throw new IllegalArgumentException(
          "a %s has %s pixels, not %s".formatted(shape, shape.pixels(), pixels));
    }
    return Pixels.of(shape, format, array.contents());
  }
}
