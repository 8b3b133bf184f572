package org.cljptx.internal.backend.workaround;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Keeps a generic null pointer null. LLVM's inference of address spaces turns {@code c ? NULL : p}
 * into a choice within p's space, and converts the result back to generic. But {@code cvta} knows
 * no null: the round trip gives an address at the start of that space's window.
 */
@Workaround(
    pass = "generic-nulls",
    tool = LLVM_20,
    symptom = WRONG_CODE,
    reproducers = "lit/link/generic-null.cl -cl-std=CL2.0")
public final class GenericNulls implements ModulePass {
  /** Runs after the optimiser, whose work it mends, and before the back end infers spaces again. */
  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction function : module.definedFunctions()) {
      guardCasts(replaceConvertedNulls(function), context.builder());
      hideFromInference(function, context.builder());
    }
  }

  /** Gives null the local space's own form, and returns the choices that may have that value. */
  private static Set<Value> replaceConvertedNulls(IrFunction function) {
    Set<Value> choices = new LinkedHashSet<>();
    for (Instruction user : function.instructions()) {
      if (isChoice(user) || user.opcode() == Opcode.ICMP) {
        for (int i = 0; i < user.operandCount(); i++) {
          if (isConvertedNull(user.operand(i))) {
            user.setOperand(i, localNull(user.operand(i)));
            if (isChoice(user)) {
              choices.add(user);
            }
          }
        }
      }
    }
    return choices;
  }

  private static void guardCasts(Set<Value> nullable, IrBuilder builder) {
    Deque<Value> pending = new ArrayDeque<>(nullable);
    while (!pending.isEmpty()) {
      Value pointer = pending.remove();
      for (Value user : pointer.users()) {
        if (user.opcode() == Opcode.ADDR_SPACE_CAST) {
          guard((Instruction) user, pointer, builder);
        } else if (isChoice(user) && nullable.add(user)) {
          pending.add(user);
        }
      }
    }
  }

  private static void guard(Instruction cast, Value pointer, IrBuilder builder) {
    builder.positionBefore(cast);
    cast.replaceWith(
        builder.select(
            builder.compare(IntPredicate.EQ, pointer, localNull(pointer)),
            builder.context().constants().zero(cast.type()),
            builder.cast(Opcode.ADDR_SPACE_CAST, pointer, cast.type())));
  }

  /** The inference does not look through {@code freeze}, which costs no instruction. */
  private static void hideFromInference(IrFunction function, IrBuilder builder) {
    for (Instruction choice : function.instructions()) {
      if (isChoice(choice) && choice.type().isPointer(AddressSpace.GENERIC)) {
        Value hidden = null;
        for (int i = 0; i < choice.operandCount(); i++) {
          if (choice.operand(i).equals(builder.context().constants().zero(choice.type()))) {
            builder.positionBefore(requireNonNull(function.entry().first()));
            hidden = hidden != null ? hidden : builder.freeze(choice.operand(i));
            choice.setOperand(i, hidden);
          }
        }
      }
    }
  }

  private static Value localNull(Value pointer) {
    Constants constants = pointer.context().constants();
    return constants.intToPointer(constants.i64(-1), pointer.type());
  }

  private static boolean isChoice(Value value) {
    return value.opcode() == Opcode.SELECT || value.opcode() == Opcode.PHI;
  }

  private static boolean isConvertedNull(Value value) {
    return value.isConstant()
        && value.opcode() == Opcode.ADDR_SPACE_CAST
        && value.type().isPointer(AddressSpace.LOCAL)
        && value.operand(0).isZero();
  }
}
