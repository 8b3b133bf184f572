package org.cljptx.internal.cpu.check.unset;

import org.cljptx.internal.llvm.Value;

/**
 * What generated code knows about a value.
 *
 * @param bits of the value's shape, with a one for each unset bit
 * @param source an {@code i64} that {@link Sources} can explain; meaningless if no bit is unset
 */
record Shadow(Value bits, Value source) {
  /** Whether the value is set in every execution. */
  boolean isClean() {
    return bits.isZero();
  }
}
