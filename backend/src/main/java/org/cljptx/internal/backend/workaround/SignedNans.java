package org.cljptx.internal.backend.workaround;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** LLVM 20 takes {@code fmax(fabs(x), -1)} for positive, though it is -1 if {@code x} is a NaN. */
final class SignedNans {
  private static final List<LlvmIntrinsic> EXTREMES =
      List.of(LlvmIntrinsic.MINNUM, LlvmIntrinsic.MAXNUM);
  private static final Set<LlvmIntrinsic> SIGN_SETTERS =
      Set.of(LlvmIntrinsic.FABS, LlvmIntrinsic.COPYSIGN);

  /** LLVM assumes no sign for a NaN that one of these gives. */
  private static final Set<Opcode> ARITHMETIC =
      Set.of(Opcode.FADD, Opcode.FSUB, Opcode.FMUL, Opcode.FDIV, Opcode.FP_EXT, Opcode.FP_TRUNC);

  /** Of nested choices, negations and moves of lanes. LLVM looks no further. */
  private static final int DEPTH = 5;

  private SignedNans() {}

  /** The calls for a minimum or a maximum. */
  static List<Call> extremes(IrModule module) {
    return EXTREMES.stream().flatMap(extreme -> extreme.callsIn(module).stream()).toList();
  }

  /** Whether optimisation could yet show the sign that the value has as a NaN. */
  static boolean mayGetSign(Value value) {
    return !ARITHMETIC.contains(value.opcode());
  }

  /** Such a maximum is positive indeed, and {@code FalseFusions} must see its operand. */
  static boolean isBoundedByZero(Call extreme) {
    return LlvmIntrinsic.MAXNUM.isCalledBy(extreme)
        && extreme.arguments().stream().anyMatch(Value::isZero);
  }

  static boolean hasSign(Value value) {
    return comesFrom(value, source -> isNan(source) || setsSign(source), DEPTH);
  }

  static boolean choosesConstantNan(Value value) {
    return comesFrom(value, SignedNans::isNan, DEPTH);
  }

  private static boolean comesFrom(Value value, Predicate<Value> source, int depth) {
    List<Value> inputs =
        switch (value.opcode()) {
          case SELECT -> value.operands().subList(1, 3);
          case PHI, FNEG, EXTRACT_ELEMENT, INSERT_ELEMENT, SHUFFLE_VECTOR -> value.operands();
          default -> List.of();
        };
    return source.test(value)
        || (depth > 0 && inputs.stream().anyMatch(input -> comesFrom(input, source, depth - 1)));
  }

  private static boolean isNan(Value value) {
    if (value.isConstant() && value.type().isVector() && value.opcode() == Opcode.OTHER) {
      return IntStream.range(0, value.type().vectorLength())
          .mapToObj(value::element)
          .anyMatch(SignedNans::isNan);
    }
    Double constant = value.asFloatingPoint();
    return constant != null && constant.isNaN();
  }

  private static boolean setsSign(Value value) {
    return SIGN_SETTERS.contains(LlvmIntrinsic.calledBy(value));
  }
}
