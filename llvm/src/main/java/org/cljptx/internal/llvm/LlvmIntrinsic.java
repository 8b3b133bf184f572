package org.cljptx.internal.llvm;

import java.util.Locale;
import java.util.Map;

/**
 * The intrinsics of no particular target that we build or look for, each named as LLVM names it.
 */
public enum LlvmIntrinsic implements Intrinsic {
  ABS,
  ARITHMETIC_FENCE,
  ASSUME,
  CANONICALIZE,
  CEIL,
  COPYSIGN,
  CTLZ,
  EXPERIMENTAL_NOALIAS_SCOPE_DECL,
  FABS,
  FLOOR,
  FMA,
  FMULADD,
  FSHL,
  FSHR,
  LIFETIME_END,
  LIFETIME_START,
  MAXNUM,
  MEMCPY,
  MEMCPY_INLINE,
  MEMMOVE,
  MEMSET,
  MEMSET_INLINE,
  MINNUM,
  NEARBYINT,
  RINT,
  ROUND,
  ROUNDEVEN,
  SMAX,
  SMIN,
  STRIP_INVARIANT_GROUP,
  TRUNC,
  UMAX,
  UMIN,
  /** What {@link #calledBy} gives for all other values. */
  OTHER;

  private static final String PREFIX = "llvm.";
  private static final Map<String, LlvmIntrinsic> BY_NAME = Intrinsic.byName(values());

  private final String baseName = PREFIX + name().toLowerCase(Locale.ROOT).replace('_', '.');

  public static LlvmIntrinsic calledBy(Value value) {
    return BY_NAME.getOrDefault(Intrinsic.nameCalledBy(value), OTHER);
  }

  @Override
  public String baseName() {
    return baseName;
  }
}
