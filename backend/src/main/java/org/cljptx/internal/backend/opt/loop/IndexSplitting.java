package org.cljptx.internal.backend.opt.loop;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Rewrites {@code &a[row + i + 1]} in a loop over {@code i} as {@code a + row + i + 1}: the first
 * part then leaves the loop, and the last becomes the offset of the access.
 *
 * <p>That is exact only because {@code int} sums cannot overflow. LLVM forgets this when it
 * reassociates them, so the rewrite must come first.
 */
public final class IndexSplitting implements FunctionPass {
  /** Each row's pointer takes two registers. */
  private static final int MOST_ADDRESSES = 12;

  private static final int MOST_TERMS = 8;

  /** The order in which the terms of an index are added. */
  private enum Rank {
    INVARIANT,
    VARYING,
    CONSTANT
  }

  private record Term(Value value, boolean negated) {}

  @Override
  public boolean run(IrFunction function, PassContext context) {
    boolean changed = false;
    for (Loop loop : context.analyses(function).innermostLoops()) {
      var splitting = new Splitter(loop, context.builder());
      List<Instruction> addresses =
          loop.instructions().stream().filter(splitting::hasVaryingIndex).toList();
      if (addresses.size() <= MOST_ADDRESSES) {
        for (Instruction address : addresses) {
          changed |= splitting.split(address);
        }
      }
    }
    return changed;
  }

  private static boolean isArithmetic(Instruction instruction) {
    return instruction instanceof Call call
        ? Effects.isPure(call)
        : Effects.isIndexArithmetic(instruction) || Effects.isIntegerDivision(instruction);
  }

  /** Splits the addresses of one loop. */
  private static final class Splitter {

    private final Loop loop;
    private final IrBuilder builder;
    private final Map<Value, Boolean> invariant = new HashMap<>();

    Splitter(Loop loop, IrBuilder builder) {
      this.loop = loop;
      this.builder = builder;
    }

    private boolean hasVaryingIndex(Instruction address) {
      return Effects.isBufferElement(address)
          && address.operand(1).opcode() == Opcode.SEXT
          && isInvariant(address.operand(0))
          && !isInvariant(address.operand(1));
    }

    private boolean split(Instruction address) {
      List<Term> terms = new ArrayList<>();
      collect(new Term(address.operand(1).operand(0), false), terms);
      if (terms.size() == 1
          || terms.stream().filter(term -> rank(term) == Rank.VARYING).count() > 1) {
        return false;
      }
      terms.sort(Comparator.comparing(this::rank));
      builder.positionBefore(address);
      Value zero = builder.context().constants().i64(0);
      Value pointer = address.operand(0);
      for (Term term : terms) {
        Value index = builder.resizeInteger(term.value(), zero.type(), true);
        index = term.negated() ? builder.binary(Opcode.SUB, zero, index) : index;
        pointer =
            builder.elementAddress(address.sourceElementType(), pointer, List.of(index), false);
      }
      address.replaceWith(pointer);
      return true;
    }

    /** Takes a sum apart, but for what is wholly invariant. */
    private void collect(Term term, List<Term> terms) {
      if (term.value() instanceof Instruction sum
          && (sum.opcode() == Opcode.ADD || sum.opcode() == Opcode.SUB)
          && sum.hasNoSignedWrap()
          && terms.size() < MOST_TERMS
          && (!isInvariant(sum) || sum.operand(1).isConstant())) {
        collect(new Term(sum.operand(0), term.negated()), terms);
        collect(new Term(sum.operand(1), term.negated() ^ (sum.opcode() == Opcode.SUB)), terms);
      } else {
        terms.add(term);
      }
    }

    private Rank rank(Term term) {
      if (term.value().isConstant()) {
        return Rank.CONSTANT;
      }
      return isInvariant(term.value()) ? Rank.INVARIANT : Rank.VARYING;
    }

    /** Whether a value is the same in each iteration, though it may not have left the loop yet. */
    private boolean isInvariant(Value value) {
      if (!loop.defines(value)) {
        return true;
      }
      Boolean known = invariant.get(value);
      if (known == null) {
        known =
            isArithmetic((Instruction) value)
                && value.operands().stream().allMatch(this::isInvariant);
        invariant.put(value, known);
      }
      return known;
    }
  }
}
