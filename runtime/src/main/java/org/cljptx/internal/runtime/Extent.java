package org.cljptx.internal.runtime;

/** A size or a position in the three dimensions of a launch or of a {@link Region}. */
public record Extent(long x, long y, long z) {
  public static final int DIMENSIONS = 3;

  public static Extent linear(long length) {
    return new Extent(length, 1, 1);
  }

  /** The given leading dimensions, and {@code filler} in the others. */
  public static Extent padded(long[] values, long filler) {
    return new Extent(
        values[0], values.length > 1 ? values[1] : filler, values.length > 2 ? values[2] : filler);
  }

  public long get(int dimension) {
    return switch (dimension) {
      case 0 -> x;
      case 1 -> y;
      case 2 -> z;
      default -> throw new IndexOutOfBoundsException(dimension);
    };
  }

  public long volume() {
    return x * y * z;
  }

  public boolean volumeOverflows() {
    return y > Long.MAX_VALUE / x || z > Long.MAX_VALUE / (x * y);
  }

  /** Whether a box of this size has no gaps where its rows and slices lie so far apart. */
  public boolean isDenseAt(long rowPitch, long slicePitch) {
    return (y == 1 || rowPitch == x) && (z == 1 || slicePitch == x * y);
  }

  public Extent dividedBy(Extent divisor) {
    return new Extent(x / divisor.x, y / divisor.y, z / divisor.z);
  }

  /** The position within this size that has the given linear index; x runs fastest. */
  public Extent position(long index) {
    return new Extent(index % x, index / x % y, index / x / y);
  }

  /** The leading dimensions as users write them: {@code 5} or {@code (5, 2)}. */
  public String format(int dimensions) {
    return switch (dimensions) {
      case 1 -> Long.toString(x);
      case 2 -> "(" + x + ", " + y + ")";
      default -> "(" + x + ", " + y + ", " + z + ")";
    };
  }

  @Override
  public String toString() {
    return format(DIMENSIONS);
  }
}
