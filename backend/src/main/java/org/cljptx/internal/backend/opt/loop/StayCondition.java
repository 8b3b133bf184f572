package org.cljptx.internal.backend.opt.loop;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cljptx.internal.backend.analysis.Affine;
import org.cljptx.internal.backend.analysis.Induction;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * One of the conditions under which a loop goes on.
 *
 * @param staysWhen the value of the test that does not leave the loop
 */
record StayCondition(Loop loop, Value test, boolean staysWhen) {
  /** That of the back edge, which must be a two-way branch. */
  static StayCondition atEndOf(Loop loop) {
    return new StayCondition(loop, requireNonNull(loop.exitTest()), loop.repeatsWhen());
  }

  /** Takes {@code i < n && a[i] != key} apart, in the order of evaluation. */
  List<StayCondition> parts() {
    int second = secondPart();
    if (second == 0 || !loop.defines(test)) {
      return List.of(this);
    }
    return Stream.of(test.operand(0), test.operand(second))
        .flatMap(part -> new StayCondition(loop, part, staysWhen).parts().stream())
        .toList();
  }

  /** The operand that must hold as well as the first, or 0. */
  private int secondPart() {
    if (test.opcode() == Opcode.SELECT) {
      Value otherwise = test.operand(staysWhen ? 2 : 1);
      return otherwise.equals(test.context().constants().bool(!staysWhen))
          ? (staysWhen ? 1 : 2)
          : 0;
    }
    return test.opcode() == (staysWhen ? Opcode.AND : Opcode.OR) ? 1 : 0;
  }

  /** Whether it can be evaluated for later iterations without doing them. */
  boolean isPredictable() {
    return Iterations.isPredictable(loop, test);
  }

  Value holdsIn(int iteration, Iterations iterations, IrBuilder builder) {
    Value outcome = iterations.in(iteration, test);
    return staysWhen ? outcome : builder.not(outcome);
  }

  /** Whether it holds in the first {@code count} iterations. */
  Value holdsFor(int count, Iterations iterations, IrBuilder builder) {
    if (countsUpToBound()) {
      Value left = builder.binary(Opcode.SUB, test.operand(1), iterations.in(0, test.operand(0)));
      return builder.compare(
          IntPredicate.UGE, left, test.context().constants().integer(left.type(), count));
    }
    Value all = holdsIn(0, iterations, builder);
    for (int i = 1; i < count; i++) {
      all = both(all, holdsIn(i, iterations, builder), builder);
    }
    return all;
  }

  /**
   * The same, but it may be false needlessly. For {@code (i += step) < n} it is one comparison,
   * with a limit that does not change.
   */
  Value surelyHoldsFor(int count, Iterations iterations, IrBuilder builder) {
    Optional<Induction> counter = stridingBelowBound();
    if (counter.isEmpty()) {
      return holdsFor(count, iterations, builder);
    }
    IrType wide = test.context().types().i64();
    boolean isSigned = isSignedBound();
    // Read as unsigned, a negative step wraps, which the 64-bit sum shows as passing the bound.
    Value step = builder.resizeInteger(counter.get().amount(), wide, false);
    Value span = builder.binary(Opcode.MUL, step, test.context().constants().i64(count - 1));
    Value limit =
        builder.binary(Opcode.SUB, builder.resizeInteger(test.operand(1), wide, isSigned), span);
    Value next = builder.resizeInteger(iterations.in(0, test.operand(0)), wide, isSigned);
    return builder.compare(IntPredicate.SLT, next, limit);
  }

  /** The 32-bit counter, if this tests that its step leaves it below a bound. */
  private Optional<Induction> stridingBelowBound() {
    if (test.opcode() != Opcode.ICMP
        || !test.operand(0).type().isInteger(Integer.SIZE)
        || loop.defines(test.operand(1))
        || !(isSignedBound() || staysIf(IntPredicate.ULT, IntPredicate.UGE))) {
      return Optional.empty();
    }
    return loop.variables().stream()
        .flatMap(variable -> Induction.of(loop, variable).stream())
        .filter(counter -> counter.increment().equals(test.operand(0)))
        .filter(counter -> counter.increment().opcode() == Opcode.ADD)
        .findFirst();
  }

  private boolean isSignedBound() {
    return staysIf(IntPredicate.SLT, IntPredicate.SGE);
  }

  private boolean staysIf(IntPredicate predicate, IntPredicate opposite) {
    return ((Instruction) test).intPredicate() == (staysWhen ? predicate : opposite);
  }

  /** Selects, unlike ands, ignore a test that overflowed because the loop had already ended. */
  static Value both(Value first, Value second, IrBuilder builder) {
    return builder.select(first, second, first.context().constants().bool(false));
  }

  private boolean countsUpToBound() {
    return test.opcode() == Opcode.ICMP
        && staysIf(IntPredicate.NE, IntPredicate.EQ)
        && Affine.of(loop, test.operand(0)).filter(Affine::countsUp).isPresent()
        && test.operand(0).type().integerWidth() >= Byte.SIZE
        && !loop.defines(test.operand(1));
  }
}
