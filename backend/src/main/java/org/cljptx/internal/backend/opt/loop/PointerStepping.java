package org.cljptx.internal.backend.opt.loop;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.analysis.LoopFinder;
import org.cljptx.internal.llvm.Attributes;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Replaces an address such as {@code b[k * n + j]} in an inner loop by a pointer that each
 * iteration advances, at one instruction for each access. LLVM loses track of such indices when it
 * unrolls, as they are computed in 32 bits and then extended.
 */
public final class PointerStepping {
  /** Each pointer takes two registers. */
  private static final int MOST_POINTERS = 4;

  private static final Set<Opcode> LINEAR =
      EnumSet.of(Opcode.ADD, Opcode.SUB, Opcode.MUL, Opcode.SHL);

  private final Loop loop;
  private final IrBuilder builder;
  private final IrModule module;
  private final IrType i64;

  private PointerStepping(Loop loop, IrBuilder builder) {
    this.loop = loop;
    this.builder = builder;
    this.module = loop.header().function().module();
    this.i64 = module.context().types().i64();
  }

  /** Says whether it changed anything. The function must be in loop-simplify form. */
  public static boolean run(IrFunction function, IrBuilder builder) {
    boolean changed = false;
    for (Loop loop : LoopFinder.findInnermost(function)) {
      var stepping = new PointerStepping(loop, builder);
      List<Instruction> addresses =
          loop.instructions().stream().filter(stepping::isLinearAddress).toList();
      if (!addresses.isEmpty() && stepping.repays(addresses)) {
        addresses.forEach(stepping::replace);
        changed = true;
      }
    }
    return changed;
  }

  /**
   * A constant step becomes an offset once the loop is unrolled. Any other saves one instruction,
   * which is not worth many registers.
   */
  private boolean repays(List<Instruction> addresses) {
    long varying =
        addresses.stream().filter(a -> !hasConstantStep(a.operand(1).operand(0))).count();
    return addresses.size() + varying <= 2 * MOST_POINTERS;
  }

  private boolean hasConstantStep(Value index) {
    if (index instanceof Phi counter) {
      return invariant(loop.nextValue(counter)).isConstant();
    }
    return (index.opcode() != Opcode.MUL || invariant(index).isConstant())
        && hasConstantStep(varying(index));
  }

  private boolean isLinearAddress(Instruction address) {
    if (!Effects.isBufferElement(address)
        || loop.defines(address.operand(0))
        || !address.users().stream().allMatch(PointerStepping::isOrdinaryUse)) {
      return false;
    }
    return address.operand(1) instanceof Instruction index
        && (index.opcode() == Opcode.SEXT
            || (index.opcode() == Opcode.ZEXT && index.isNonNegative()))
        && loop.defines(index.operand(0))
        && isLinear(index.operand(0));
  }

  private static boolean isOrdinaryUse(Value user) {
    return user.opcode() == Opcode.GET_ELEMENT_PTR || Effects.isPlainAccess((Instruction) user);
  }

  /** Whether a value is a linear function of a counter, in which overflow would be undefined. */
  private boolean isLinear(Value value) {
    if (value instanceof Phi counter) {
      if (!loop.variables().contains(counter)) {
        return false;
      }
      Value next = loop.nextValue(counter);
      return next.opcode() == Opcode.ADD
          && isLinearOperation(next)
          && varying(next).equals(counter);
    }
    return isLinearOperation(value) && isLinear(varying(value));
  }

  private boolean isLinearOperation(Value value) {
    return LINEAR.contains(value.opcode())
        && value instanceof Instruction operation
        && operation.hasNoSignedWrap()
        && loop.defines(operation.operand(0)) != loop.defines(operation.operand(1))
        && (operation.opcode() != Opcode.SHL || operation.operand(1).isConstant());
  }

  private Value varying(Value operation) {
    return operation.operand(loop.defines(operation.operand(0)) ? 0 : 1);
  }

  private void replace(Instruction address) {
    IrType element = address.sourceElementType();
    Value index = address.operand(1).operand(0);
    builder.positionBefore(requireNonNull(loop.preheader().terminator()));
    Value first = builder.elementAddress(element, address.operand(0), List.of(start(index)), false);
    Value step = stepInBytes(index, module.dataLayout().sizeOf(element));

    builder.positionAtStart(loop.header());
    Phi pointer = builder.phi(address.type());
    builder.positionBefore(loop.backEdge());
    Value next =
        builder.elementAddress(module.context().types().i8(), pointer, List.of(step), false);
    if (!step.isConstant()) {
      // Otherwise each unrolled iteration gets an offset of its own, in two more registers.
      next = builder.call(module.intrinsic(Effects.OPAQUE, address.type()), next);
    }
    pointer.addIncoming(first, loop.preheader());
    pointer.addIncoming(next, loop.backEdge().block());
    address.replaceWith(pointer);
  }

  /** The value in the first iteration, in 64 bits, where it cannot overflow if unused. */
  private Value start(Value value) {
    if (!loop.defines(value)) {
      return builder.resizeInteger(value, i64, true);
    }
    if (value instanceof Phi counter) {
      return start(loop.initialValue(counter));
    }
    return builder.binary(value.opcode(), start(value.operand(0)), start(value.operand(1)));
  }

  private Value stepInBytes(Value index, long elementSize) {
    Constants constants = module.context().constants();
    Value step = step(index);
    if (step.opcode() != Opcode.SEXT
        || !step.operand(0).type().isInteger(Integer.SIZE)
        || elementSize > Integer.MAX_VALUE) {
      return product(step, constants.i64(elementSize));
    }
    // ptxas adds this very instruction's result to a pointer in one step, but any other in two.
    IrType type = module.context().types().function(i64, List.of(step.operand(0).type()));
    Value multiply =
        constants.inlineAsm(type, "mul.wide.s32 $0, $1, " + elementSize + ";", "=l,r", false);
    Call call = builder.call(type, multiply, List.of(step.operand(0)));
    call.attributes().setMemory(Attributes.Memory.NONE);
    call.attributes().add("nounwind", "willreturn");
    return call;
  }

  private Value product(Value left, Value right) {
    return left.asInteger().orElse(0) == 1 ? right : builder.binary(Opcode.MUL, left, right);
  }

  /** What one iteration adds to the value. */
  private Value step(Value value) {
    if (value instanceof Phi counter) {
      return start(invariant(loop.nextValue(counter)));
    }
    Value inner = step(varying(value));
    return switch (value.opcode()) {
      case MUL -> product(inner, start(invariant(value)));
      case SHL -> builder.binary(Opcode.SHL, inner, start(invariant(value)));
      case SUB ->
          loop.defines(value.operand(0))
              ? inner
              : builder.binary(Opcode.SUB, module.context().constants().i64(0), inner);
      default -> inner;
    };
  }

  private Value invariant(Value operation) {
    return operation.operand(loop.defines(operation.operand(0)) ? 1 : 0);
  }
}
