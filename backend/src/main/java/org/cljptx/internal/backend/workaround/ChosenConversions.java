package org.cljptx.internal.backend.workaround;

import java.util.HashSet;
import java.util.Set;
import org.cljptx.internal.llvm.FastMath;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Keeps the sign of a zero in {@code x < 0 ? 0 : (double)x}. LLVM 20's {@code instcombine} takes
 * such a choice for a maximum, and swaps its arms as it moves the conversion out.
 */
final class ChosenConversions {
  /** What LLVM moves from behind a conversion to before it, and may yield a negative zero. */
  private static final Set<LlvmIntrinsic> COMMUTING =
      Set.of(
          LlvmIntrinsic.FLOOR,
          LlvmIntrinsic.CEIL,
          LlvmIntrinsic.TRUNC,
          LlvmIntrinsic.RINT,
          LlvmIntrinsic.NEARBYINT,
          LlvmIntrinsic.ROUND,
          LlvmIntrinsic.ROUNDEVEN,
          LlvmIntrinsic.COPYSIGN,
          LlvmIntrinsic.MINNUM,
          LlvmIntrinsic.MAXNUM);

  /** A store becomes a choice when two stores merge, or when its variable moves to a register. */
  private static final Set<Opcode> CHOOSING = Set.of(Opcode.SELECT, Opcode.PHI, Opcode.STORE);

  private static final int LONGEST_CHAIN = 4;

  private ChosenConversions() {}

  /** Disguises only values that are both compared and chosen. */
  static void disguise(IrFunction function, IrBuilder builder, Disguises disguises) {
    if (function.instructions().stream().noneMatch(ChosenConversions::isConversion)) {
      return;
    }
    RoundTrips.shorten(function, builder);
    Set<Object> compared = comparedOrigins(function);
    for (Instruction value : function.instructions()) {
      if (isConverted(value, LONGEST_CHAIN) && compared.contains(origin(value, LONGEST_CHAIN))) {
        value.users().stream()
            .filter(user -> CHOOSING.contains(user.opcode()))
            .forEach(user -> disguises.apply(value, (Instruction) user, Disguises.Kind.LOOSE));
      }
    }
  }

  private static Set<Object> comparedOrigins(IrFunction function) {
    Set<Object> origins = new HashSet<>();
    for (Instruction comparison : function.instructions()) {
      if (comparison.opcode() == Opcode.FCMP
          && !comparison.fastMath().contains(FastMath.NO_SIGNED_ZEROS)
          && comparison.operands().stream().noneMatch(ChosenConversions::isNonZeroConstant)) {
        comparison.operands().forEach(operand -> origins.add(origin(operand, LONGEST_CHAIN)));
      }
    }
    return origins;
  }

  /** Loads of one type count as one origin, as LLVM may yet find them equal. */
  private static Object origin(Value value, int depth) {
    if (depth > 0 && (isConversion(value) || commutes(value))) {
      return origin(value.operand(0), depth - 1);
    }
    return value.opcode() == Opcode.LOAD ? value.type() : value;
  }

  private static boolean isConverted(Value value, int depth) {
    return isConversion(value)
        || (depth > 0 && commutes(value) && isConverted(value.operand(0), depth - 1));
  }

  private static boolean isConversion(Value value) {
    return value.opcode() == Opcode.FP_EXT || value.opcode() == Opcode.FP_TRUNC;
  }

  private static boolean commutes(Value value) {
    return value.opcode() == Opcode.FNEG || COMMUTING.contains(LlvmIntrinsic.calledBy(value));
  }

  private static boolean isNonZeroConstant(Value value) {
    Double constant = value.asFloatingPoint();
    return constant != null && constant != 0;
  }
}
