package org.cljptx.internal.frontend.types;

import java.util.Locale;

/** An image type together with its access qualifier. */
public record ImageType(Shape shape, Access access) implements Type {
  /** The dimensions of an image, and whether it holds depths. */
  public enum Shape {
    IMAGE1D,
    IMAGE1D_ARRAY,
    IMAGE1D_BUFFER,
    IMAGE2D,
    IMAGE2D_ARRAY,
    IMAGE2D_DEPTH,
    IMAGE2D_ARRAY_DEPTH,
    IMAGE3D;

    /** The type's name, such as {@code image2d_t}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT) + "_t";
    }
  }

  /** What a kernel may do with an image. */
  public enum Access {
    READ_ONLY,
    WRITE_ONLY,
    READ_WRITE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Override
  public long size() {
    return PointerType.SIZE;
  }

  @Override
  public String toString() {
    return access + " " + shape;
  }
}
