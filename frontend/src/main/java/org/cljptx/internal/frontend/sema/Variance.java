package org.cljptx.internal.frontend.sema;

/** How a value compares between the work-items of a group. */
enum Variance {
  UNIFORM,
  /** It plainly follows the work-item's ID. */
  VARYING,
  /** It may be either, as {@code get_global_id(0) / 64} is. No warning rests on this. */
  UNKNOWN;

  /** The variance of a value that is this on some paths and {@code other} on the rest. */
  Variance or(Variance other) {
    return this == other ? this : UNKNOWN;
  }

  /** The variance of a sum, whose terms add up if both vary. */
  Variance plus(Variance other) {
    return compareTo(other) >= 0 ? this : other;
  }

  /** The variance of a difference or comparison, whose operands may cancel if both vary. */
  Variance minus(Variance other) {
    return this == VARYING && other == VARYING ? UNKNOWN : plus(other);
  }

  /** The variance of a function of this value that may give one result for many arguments. */
  Variance blurred() {
    return or(UNIFORM);
  }
}
