package org.cljptx.runtime;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * The type and the size of an image.
 *
 * @param type which parameters take the image
 * @param sizes the width, then the height and the depth if the type has them, then an array's
 *     number of layers
 */
public record ImageShape(Type type, List<Integer> sizes) {
  /** Beyond any device's memory, and small enough that sizes in bytes do not overflow. */
  private static final double MAX_PIXELS = 0x1p56;

  /** The image types of OpenCL C. */
  public enum Type {
    /** {@code image1d_t}. */
    IMAGE1D(1),
    /** {@code image1d_buffer_t}, which may be wider than an {@code image1d_t}. */
    IMAGE1D_BUFFER(1),
    /** {@code image1d_array_t}. */
    IMAGE1D_ARRAY(2),
    /** {@code image2d_t}, or with the depth order {@code image2d_depth_t}. */
    IMAGE2D(2),
    /** {@code image2d_array_t}, or with the depth order {@code image2d_array_depth_t}. */
    IMAGE2D_ARRAY(3),
    /** {@code image3d_t}. */
    IMAGE3D(3);

    private final int coordinates;

    Type(int coordinates) {
      this.coordinates = coordinates;
    }

    /** How many numbers select a pixel, an array's layer included. */
    public int coordinates() {
      return coordinates;
    }

    /** The name in OpenCL C, such as {@code image2d_t}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT) + "_t";
    }
  }

  /** Requires a positive size for each coordinate of the type. */
  public ImageShape {
    sizes = List.copyOf(sizes);
    if (sizes.size() != type.coordinates() || sizes.stream().anyMatch(size -> size <= 0)) {
      throw new IllegalArgumentException(
          "an %s needs %s, not %s"
              .formatted(
                  type,
                  type.coordinates() == 1
                      ? "a positive width"
                      : type.coordinates() + " positive sizes",
                  spell(sizes)));
    }
    if (sizes.stream().mapToDouble(size -> size).reduce(1, (a, b) -> a * b) > MAX_PIXELS) {
      throw new IllegalArgumentException("no device holds an image of " + spell(sizes) + " pixels");
    }
  }

  /** A shape with the given {@link #sizes}. */
  public static ImageShape of(Type type, int... sizes) {
    return new ImageShape(type, Arrays.stream(sizes).boxed().toList());
  }

  /** The size along coordinate 0, 1 or 2; 1 if the type lacks that coordinate. */
  public int size(int coordinate) {
    return coordinate < sizes.size() ? sizes.get(coordinate) : 1;
  }

  /** The number of pixels in all. */
  public long pixels() {
    return (long) size(0) * size(1) * size(2);
  }

  /** Such as {@code 640x480 image2d_t}. */
  @Override
  public String toString() {
    return spell(sizes) + " " + type;
  }

  private static String spell(List<Integer> sizes) {
    return sizes.stream().map(String::valueOf).collect(joining("x"));
  }
}
