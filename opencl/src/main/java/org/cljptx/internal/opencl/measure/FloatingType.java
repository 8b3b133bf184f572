package org.cljptx.internal.opencl.measure;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.stream.Stream;
import org.cljptx.internal.runtime.ShortFloat;

/** The types whose values may differ between compilers by rounding alone. */
enum FloatingType {
  HALF(Short.BYTES, 0x1p-14, 1e-2),
  FLOAT(Float.BYTES, Float.MIN_NORMAL, 1e-4),
  DOUBLE(Double.BYTES, Double.MIN_NORMAL, 1e-10);

  private final int size;
  private final double leastNormal;

  /** The largest {@link #difference} that passes for rounding. */
  final double tolerance;

  FloatingType(int size, double leastNormal, double tolerance) {
    this.size = size;
    this.leastNormal = leastNormal;
    this.tolerance = tolerance;
  }

  static Optional<FloatingType> named(String name) {
    return Stream.of(values()).filter(type -> type.name().equalsIgnoreCase(name)).findFirst();
  }

  /** The largest difference between two arrays, as a share of their largest finite value. */
  double difference(ByteBuffer first, ByteBuffer second) {
    double difference = 0;
    double scale = 0;
    for (int offset = 0; offset + size <= first.limit(); offset += size) {
      double a = valueAt(first, offset);
      double b = valueAt(second, offset);
      if (Double.isFinite(a) && Double.isFinite(b)) {
        difference = Math.max(difference, Math.abs(a - b));
        scale = Math.max(scale, Math.max(Math.abs(a), Math.abs(b)));
      } else if (Double.compare(a, b) != 0) {
        return Double.POSITIVE_INFINITY;
      }
    }
    // Nothing but denormals is what small integers look like.
    boolean hasNumbers = first.limit() % size == 0 && (difference == 0 || scale >= leastNormal);
    return hasNumbers ? difference / Math.max(scale, leastNormal) : Double.POSITIVE_INFINITY;
  }

  private double valueAt(ByteBuffer data, int offset) {
    return switch (this) {
      case HALF -> ShortFloat.HALF.toDouble(data.getShort(offset));
      case FLOAT -> data.getFloat(offset);
      case DOUBLE -> data.getDouble(offset);
    };
  }
}
