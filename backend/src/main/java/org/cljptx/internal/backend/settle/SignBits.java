package org.cljptx.internal.backend.settle;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.ir.Lanes;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.InlineAsm;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Negates and takes magnitudes on the bits, where a program can see those of the result. PTX's
 * {@code neg} and {@code abs} keep a NaN's bits, and a denormal, only if ptxas happens to merge
 * them into a selection. Where only arithmetic follows they stay, as they are free there.
 */
public final class SignBits implements FunctionPass {
  @Override
  public boolean run(IrFunction function, PassContext context) {
    boolean changed = false;
    for (Instruction instruction : function.instructions()) {
      IrType.Kind kind = instruction.type().scalar().kind();
      List<PseudoOp> steps =
          kind == IrType.Kind.FLOAT || kind == IrType.Kind.DOUBLE ? steps(instruction) : List.of();
      if (!steps.isEmpty() && showsBits(instruction, new HashSet<>())) {
        replace(instruction, steps, context.builder());
        changed = true;
      }
    }
    return changed;
  }

  /** What an instruction does to the sign, if it does no more. */
  private static List<PseudoOp> steps(Instruction instruction) {
    if (instruction.opcode() == Opcode.FNEG) {
      return List.of(PseudoOp.FLIP_SIGN);
    }
    if (LlvmIntrinsic.FABS.isCalledBy(instruction)) {
      return List.of(PseudoOp.CLEAR_SIGN);
    }
    return instruction.opcode() == Opcode.BIT_CAST ? stepsOfMasking(instruction) : List.of();
  }

  /** The back end turns {@code as_float(i ^ 0x80000000)} and its kin into those instructions. */
  private static List<PseudoOp> stepsOfMasking(Instruction cast) {
    Value logic = cast.operand(0);
    int bits = bitsOf(cast);
    if (!logic.type().scalar().isInteger(bits)) {
      return List.of();
    }
    long sign = -1L << (bits - 1);
    return switch (logic.opcode()) {
      case XOR -> hasOperand(logic, sign) ? List.of(PseudoOp.FLIP_SIGN) : List.of();
      case AND -> hasOperand(logic, ~sign) ? List.of(PseudoOp.CLEAR_SIGN) : List.of();
      case OR ->
          hasOperand(logic, sign) ? List.of(PseudoOp.CLEAR_SIGN, PseudoOp.FLIP_SIGN) : List.of();
      default -> List.of();
    };
  }

  private static boolean hasOperand(Value logic, long constant) {
    Constants constants = logic.context().constants();
    IrType type = logic.type();
    Value lane = constants.integer(type.scalar(), constant);
    return logic
        .operand(1)
        .equals(type.isVector() ? constants.splat(type.vectorLength(), lane) : lane);
  }

  private static boolean showsBits(Value value, Set<Value> seen) {
    return seen.add(value) && value.users().stream().anyMatch(user -> shows(user, value, seen));
  }

  private static boolean shows(Value user, Value value, Set<Value> seen) {
    if (PseudoOp.OPAQUE_COPY.isCalledBy(user)) {
      return showsBits(user, seen);
    }
    return switch (user.opcode()) {
      case SELECT, PHI, FREEZE, FNEG, EXTRACT_ELEMENT, INSERT_ELEMENT, SHUFFLE_VECTOR ->
          showsBits(user, seen);
      case BIT_CAST ->
          !user.type().scalar().isInteger(bitsOf(value))
              || !user.users().stream()
                  .allMatch(flip -> flipsUnseen(flip, user, value.type(), seen));
      default ->
          switch (LlvmIntrinsic.calledBy(user)) {
            case FABS -> showsBits(user, seen);
            case COPYSIGN -> user.operand(1).equals(value) || showsBits(user, seen);
            default -> Operation.of((Instruction) user).isEmpty() && !isConversion(user);
          };
    };
  }

  /** Whether bits at most change sign on their way back to arithmetic, as in the library's sine. */
  private static boolean flipsUnseen(Value flip, Value bits, IrType type, Set<Value> seen) {
    if (flip.opcode() != Opcode.XOR) {
      return false;
    }
    Value sign = flip.operand(flip.operand(0).equals(bits) ? 1 : 0);
    int top = sign.type().scalar().integerWidth() - 1;
    boolean isOnlySign =
        (sign.opcode() == Opcode.AND && hasOperand(sign, -1L << top))
            || (sign.opcode() == Opcode.SHL && hasOperand(sign, top));
    return isOnlySign
        && flip.users().stream()
            .allMatch(
                back ->
                    back.opcode() == Opcode.BIT_CAST
                        && back.type().equals(type)
                        && !showsBits(back, seen));
  }

  private static int bitsOf(Value number) {
    return number.type().scalar().kind() == IrType.Kind.FLOAT ? Float.SIZE : Double.SIZE;
  }

  /** The library converts with a rounding mode in inline PTX. */
  private static boolean isConversion(Value user) {
    return user instanceof Call call
        && call.callee() instanceof InlineAsm ptx
        && ptx.text().startsWith("cvt.");
  }

  private static void replace(Instruction instruction, List<PseudoOp> steps, IrBuilder builder) {
    IrModule module = instruction.function().module();
    IrType type = instruction.type();
    builder.positionBefore(instruction);
    Value value =
        instruction.opcode() == Opcode.BIT_CAST
            ? builder.cast(Opcode.BIT_CAST, instruction.operand(0).operand(0), type)
            : instruction.operand(0);
    for (PseudoOp step : steps) {
      value =
          Lanes.map(
              builder, type, List.of(value), lane -> step.apply(module, builder, lane.get(0)));
    }
    instruction.replaceWith(value);
  }
}
