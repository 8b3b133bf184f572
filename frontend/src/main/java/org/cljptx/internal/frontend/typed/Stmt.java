package org.cljptx.internal.frontend.typed;

import java.math.BigInteger;
import java.util.List;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.types.ScalarType;
import org.jspecify.annotations.Nullable;

/** A checked statement. Conditions are {@code bool}s. */
public sealed interface Stmt {
  Span span();

  /** A scope: the variables declared directly in it die at its end. */
  record Block(List<Stmt> statements, Span span) implements Stmt {}

  /**
   * The declaration of a variable in a function. A static or {@code __local} one has no initialiser
   * here. A jump may bypass any declaration, and the variable is usable all the same.
   */
  record Declare(VariableSymbol variable, @Nullable Initializer initializer, Span span)
      implements Stmt {}

  record Evaluate(Expr expression, Span span) implements Stmt {}

  record If(Expr condition, Stmt then, @Nullable Stmt otherwise, Span span) implements Stmt {}

  /**
   * Every kind of loop. As in clang, a {@code break} or {@code continue} in its condition or step
   * belongs to it.
   *
   * @param testsFirst false for {@code do}
   * @param continuesInHeader whether the condition or the step holds a {@code continue}
   */
  record Loop(
      @Nullable Expr condition,
      @Nullable Expr step,
      Stmt body,
      boolean testsFirst,
      boolean continuesInHeader,
      Unroll unroll,
      Span span)
      implements Stmt {}

  /** What the source asks of a loop's unrolling; a count of 1 forbids it. */
  record Unroll(int count) {
    public static final Unroll UNSPECIFIED = new Unroll(-1);
    public static final Unroll FULLY = new Unroll(0);
  }

  /** Jumps on a promoted integer to labels inside {@code body}; the cases do not overlap. */
  record Switch(Expr value, List<Case> cases, @Nullable Label defaultLabel, Stmt body, Span span)
      implements Stmt {}

  /** The values from {@code first} to {@code last} inclusive, in the switch value's type. */
  record Case(BigInteger first, BigInteger last, Label label) {}

  /** The place that a label marks: the target of a {@code goto} or of a case. */
  record Mark(Label label, Span span) implements Stmt {}

  record Goto(Label label, Span span) implements Stmt {}

  record Break(Span span) implements Stmt {}

  record Continue(Span span) implements Stmt {}

  /** Without a value in a function that has a result, it returns an unspecified one. */
  record Return(@Nullable Expr value, Span span) implements Stmt {}

  /**
   * Inline PTX, in the form that LLVM takes.
   *
   * @param template with {@code $0} for operands, outputs first, and {@code $$} for a dollar
   */
  record Asm(
      String template,
      List<AsmOutput> outputs,
      List<AsmInput> inputs,
      boolean hasSideEffects,
      boolean clobbersMemory,
      Span span)
      implements Stmt {}

  /**
   * A result of inline PTX, in a register of the same size as {@code target} or a wider integer.
   *
   * @param constraint a register letter, after {@code &} if it is written early
   * @param registerType the type of that register; the bits of a float or pointer are kept
   * @param isAlsoRead whether the register starts with the target's value
   */
  record AsmOutput(String constraint, ScalarType registerType, Place target, boolean isAlsoRead) {}

  /**
   * An operand of inline PTX, already of its register's type or a pointer.
   *
   * @param constraint a register letter, {@code n} for a constant, or the number of an output
   */
  record AsmInput(String constraint, Expr value) {}
}
