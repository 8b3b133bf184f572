package org.cljptx.internal.backend.opt.loop;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.link.ir.Match.integer;
import static org.cljptx.internal.link.ir.Match.op;

import java.util.List;
import java.util.Optional;
import org.cljptx.internal.backend.analysis.Affine;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Dominators;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.ir.Match;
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
public final class PointerStepping implements FunctionPass {
  /** Each pointer takes two registers. */
  private static final int MOST_POINTERS = 4;

  private static final Match EXTENDED_INT = op(Opcode.SEXT, integer(Integer.SIZE));

  /** The address of a buffer's element, and its index before that is extended to 64 bits. */
  private record Element(Instruction address, Affine index) {}

  @Override
  public boolean run(IrFunction function, PassContext context) {
    boolean changed = false;
    for (Loop loop : context.analyses(function).innermostLoops()) {
      // A pointer advances in each iteration, also in those that skip its access.
      Dominators dominators = context.analyses(function).dominators();
      List<Element> elements =
          loop.instructions().stream()
              .flatMap(address -> element(loop, address).stream())
              .filter(
                  element ->
                      element.index().hasConstantStep()
                          || loop.alwaysRuns(element.address().block(), dominators))
              .toList();
      if (!elements.isEmpty() && repays(elements)) {
        elements.forEach(new Stepper(loop, context.builder())::replace);
        changed = true;
      }
    }
    return changed;
  }

  /**
   * A constant step becomes an offset once the loop is unrolled. Any other saves one instruction,
   * which is not worth many registers.
   */
  private static boolean repays(List<Element> elements) {
    long varying = elements.stream().filter(element -> !element.index().hasConstantStep()).count();
    return elements.size() + varying <= 2 * MOST_POINTERS;
  }

  private static Optional<Element> element(Loop loop, Instruction address) {
    if (!Effects.isBufferElement(address)
        || loop.defines(address.operand(0))
        || !address.users().stream().allMatch(PointerStepping::isOrdinaryUse)
        || !isSignExtension(address.operand(1))) {
      return Optional.empty();
    }
    return Affine.of(loop, address.operand(1).operand(0))
        .filter(index -> index.cannotWrap() && index.induction().increment().opcode() == Opcode.ADD)
        .map(index -> new Element(address, index));
  }

  private static boolean isSignExtension(Value value) {
    return value instanceof Instruction cast
        && (cast.opcode() == Opcode.SEXT || (cast.opcode() == Opcode.ZEXT && cast.isNonNegative()));
  }

  private static boolean isOrdinaryUse(Value user) {
    return user.opcode() == Opcode.GET_ELEMENT_PTR || Effects.isPlainAccess((Instruction) user);
  }

  /** Gives pointers to one loop, which must be in loop-simplify form. */
  private static final class Stepper {

    private final Loop loop;
    private final IrBuilder builder;
    private final IrModule module;
    private final IrType i64;

    Stepper(Loop loop, IrBuilder builder) {
      this.loop = loop;
      this.builder = builder;
      this.module = loop.header().function().module();
      this.i64 = module.context().types().i64();
    }

    private void replace(Element element) {
      Instruction address = element.address();
      IrType type = address.sourceElementType();
      builder.positionBefore(requireNonNull(loop.preheader().terminator()));
      // In 64 bits the start cannot overflow, even if the loop never uses it.
      Value start = element.index().buildStart(builder, i64);
      Value first = builder.elementAddress(type, address.operand(0), List.of(start), false);
      Value step =
          inBytes(element.index().buildStep(builder, i64), module.dataLayout().sizeOf(type));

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

    private Value inBytes(Value step, long elementSize) {
      Constants constants = module.context().constants();
      if (!EXTENDED_INT.matches(step) || elementSize > Integer.MAX_VALUE) {
        return product(step, constants.i64(elementSize));
      }
      // ptxas adds this very instruction's result to a pointer in one step, but any other in two.
      return PseudoOp.wideProduct(module, builder, step.operand(0), (int) elementSize);
    }

    private Value product(Value left, Value right) {
      return left.asInteger().orElse(0) == 1 ? right : builder.binary(Opcode.MUL, left, right);
    }
  }
}
