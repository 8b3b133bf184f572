package org.cljptx.internal.backend.settle;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.FloatPredicate;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * What an instruction computes, without its operands and without any licence to compute it
 * otherwise, such as fast-math flags.
 *
 * @param callee for a call of an intrinsic
 * @param predicate for a comparison of floating-point numbers
 */
public record Operation(
    Opcode opcode, IrType type, @Nullable IrFunction callee, @Nullable FloatPredicate predicate) {
  private static final Set<Opcode> BINARY =
      EnumSet.of(
          Opcode.FADD,
          Opcode.FSUB,
          Opcode.FMUL,
          Opcode.FDIV,
          Opcode.FREM,
          Opcode.SDIV,
          Opcode.SREM);
  private static final Set<Opcode> CASTS =
      EnumSet.of(
          Opcode.FP_TO_SI,
          Opcode.FP_TO_UI,
          Opcode.SI_TO_FP,
          Opcode.UI_TO_FP,
          Opcode.FP_EXT,
          Opcode.FP_TRUNC,
          Opcode.BIT_CAST);

  /** The operation, if the instruction computes with floating point or divides signed integers. */
  public static Optional<Operation> of(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    IrType type = instruction.type();
    if (opcode == Opcode.FCMP) {
      return instruction.floatPredicate().map(test -> new Operation(opcode, type, null, test));
    }
    if (instruction instanceof Call call) {
      return call.callee() instanceof IrFunction callee
              && callee.isIntrinsic()
              && touchesFloatingPoint(call)
              && Effects.isPure(call)
          ? Optional.of(new Operation(opcode, type, callee, null))
          : Optional.empty();
    }
    boolean computes =
        BINARY.contains(opcode)
            || opcode == Opcode.FNEG
            || (CASTS.contains(opcode) && touchesFloatingPoint(instruction));
    return computes ? Optional.of(new Operation(opcode, type, null, null)) : Optional.empty();
  }

  /** The operands, without a call's callee. */
  public static List<Value> inputsOf(Instruction instruction) {
    return instruction instanceof Call call ? call.arguments() : instruction.operands();
  }

  private static boolean touchesFloatingPoint(Instruction instruction) {
    return instruction.type().scalar().isFloatingPoint()
        || inputsOf(instruction).stream()
            .anyMatch(input -> input.type().scalar().isFloatingPoint());
  }

  /** Builds it. The builder evaluates all but calls if the inputs are constants. */
  public Value build(IrBuilder builder, List<Value> inputs) {
    if (callee != null) {
      return builder.call(callee, inputs);
    }
    if (predicate != null) {
      return builder.compare(predicate, inputs.get(0), inputs.get(1));
    }
    if (BINARY.contains(opcode)) {
      return builder.binary(opcode, inputs.get(0), inputs.get(1));
    }
    return opcode == Opcode.FNEG
        ? builder.negateFloat(inputs.get(0))
        : builder.cast(opcode, inputs.get(0), type);
  }
}
