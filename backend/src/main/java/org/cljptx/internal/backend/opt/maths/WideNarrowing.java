package org.cljptx.internal.backend.opt.maths;

import java.util.List;
import org.cljptx.internal.backend.analysis.Interval;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Compares, divides and converts in 64 bits where the 128-bit operands are known to fit, as in
 * {@code 1LL * i * j % m}. LLVM narrows the operations whose low bits need only low bits.
 */
public final class WideNarrowing implements FunctionPass {
  private static final Interval UNSIGNED = Interval.unsigned(Long.SIZE);
  private static final Interval SIGNED = Interval.signed(Long.SIZE);

  /** Without the least long, whose quotient by -1 overflows. */
  private static final Interval NEGATABLE =
      new Interval(SIGNED.greatest().negate(), SIGNED.greatest());

  @Override
  public boolean run(IrFunction function, PassContext context) {
    IrBuilder builder = context.builder();
    boolean changed = false;
    var narrowing = new Narrowing(new Words(function.module(), builder));
    for (Instruction instruction : function.instructions()) {
      if (needsAllBits(instruction.opcode())
          && instruction.operand(0).type().isInteger(Words.PAIR_BITS)) {
        builder.positionBefore(instruction);
        changed |= narrowing.narrow(instruction);
      }
    }
    return changed;
  }

  private static boolean needsAllBits(Opcode opcode) {
    return switch (opcode) {
      case ICMP, UDIV, SDIV, UREM, SREM, UI_TO_FP, SI_TO_FP -> true;
      default -> false;
    };
  }

  /** Extending the sign keeps the unsigned order too, but not an unsigned value. */
  private static boolean takesNegatives(Instruction operation, List<Interval> operands) {
    return switch (operation.opcode()) {
      case ICMP, SI_TO_FP -> true;
      case SDIV, SREM ->
          NEGATABLE.contains(operands.get(0)) || operands.get(1).least().signum() >= 0;
      default -> false;
    };
  }

  private static Opcode unsigned(Opcode opcode) {
    return switch (opcode) {
      case SDIV -> Opcode.UDIV;
      case SREM -> Opcode.UREM;
      case SI_TO_FP -> Opcode.UI_TO_FP;
      default -> opcode;
    };
  }

  private static IntPredicate unsigned(IntPredicate predicate) {
    return switch (predicate) {
      case SLT -> IntPredicate.ULT;
      case SLE -> IntPredicate.ULE;
      case SGT -> IntPredicate.UGT;
      case SGE -> IntPredicate.UGE;
      default -> predicate;
    };
  }

  /** Builds the operations of 64 bits. */
  private static final class Narrowing {

    private final Words words;
    private final IrBuilder builder;

    Narrowing(Words words) {
      this.words = words;
      this.builder = words.builder;
    }

    private boolean narrow(Instruction operation) {
      List<Interval> operands = operation.operands().stream().map(Interval::of).toList();
      boolean isSigned = !operands.stream().allMatch(UNSIGNED::contains);
      boolean fits =
          !isSigned
              || (operands.stream().allMatch(SIGNED::contains)
                  && takesNegatives(operation, operands));
      if (fits) {
        operation.replaceWith(inOneWord(operation, isSigned));
      }
      return fits;
    }

    private Value inOneWord(Instruction operation, boolean isSigned) {
      List<Value> operands = operation.operands().stream().map(words::low).toList();
      Opcode opcode = isSigned ? operation.opcode() : unsigned(operation.opcode());
      return switch (opcode) {
        case ICMP ->
            builder.compare(
                isSigned ? operation.intPredicate() : unsigned(operation.intPredicate()),
                operands.get(0),
                operands.get(1));
        case UI_TO_FP, SI_TO_FP -> builder.cast(opcode, operands.get(0), operation.type());
        default ->
            builder.resizeInteger(
                builder.binary(opcode, operands.get(0), operands.get(1)), words.pair, isSigned);
      };
    }
  }
}
