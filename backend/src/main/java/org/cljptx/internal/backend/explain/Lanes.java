package org.cljptx.internal.backend.explain;

import java.util.function.IntToLongFunction;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;

/** An integer or address in each lane of a warp. Narrow integers are sign-extended. */
final class Lanes {
  static final int COUNT = 32;

  private final long[] values;

  private Lanes(long[] values) {
    this.values = values;
  }

  static Lanes of(IntToLongFunction valueInLane) {
    return new Lanes(IntStream.range(0, COUNT).mapToLong(valueInLane).toArray());
  }

  static Lanes all(long value) {
    return of(lane -> value);
  }

  long get(int lane) {
    return values[lane];
  }

  /** A bit for each lane that holds anything but zero. */
  int mask() {
    return IntStream.range(0, COUNT).map(lane -> values[lane] == 0 ? 0 : 1 << lane).sum();
  }

  Lanes with(Lanes other, LongBinaryOperator operation) {
    return of(lane -> operation.applyAsLong(values[lane], other.values[lane]));
  }

  Lanes wrapped(int bits) {
    int unused = Long.SIZE - bits;
    return of(lane -> values[lane] << unused >> unused);
  }

  Lanes unsigned(int bits) {
    int unused = Long.SIZE - bits;
    return of(lane -> values[lane] << unused >>> unused);
  }
}
