package org.cljptx.internal.frontend.ast;

import java.util.List;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** A statement, or a declaration among statements. */
public sealed interface Statement
    permits Declaration,
        Statement.Compound,
        Statement.Empty,
        Statement.Evaluate,
        Statement.If,
        Statement.While,
        Statement.DoWhile,
        Statement.For,
        Statement.Switch,
        Statement.Case,
        Statement.Default,
        Statement.Labeled,
        Statement.LocalLabels,
        Statement.Goto,
        Statement.Break,
        Statement.Continue,
        Statement.Return,
        Statement.Asm,
        Statement.Attributed,
        Statement.UnrollPragma {
  Span span();

  /** The span ends at the closing brace. */
  record Compound(List<Statement> statements, Span span) implements Statement {}

  record Empty(Span span) implements Statement {}

  record Evaluate(Expression expression, Span span) implements Statement {}

  record If(Expression condition, Statement then, @Nullable Statement otherwise, Span span)
      implements Statement {}

  record While(Expression condition, Statement body, Span span) implements Statement {}

  record DoWhile(Statement body, Expression condition, Span span) implements Statement {}

  record For(
      @Nullable Statement initial,
      @Nullable Expression condition,
      @Nullable Expression step,
      Statement body,
      Span span)
      implements Statement {}

  record Switch(Expression value, Statement body, Span span) implements Statement {}

  /** {@code case first:}, or GNU's {@code case first ... last:}. */
  record Case(Expression first, @Nullable Expression last, Statement body, Span span)
      implements Statement {}

  record Default(Statement body, Span span) implements Statement {}

  record Labeled(Identifier label, Statement body, Span span) implements Statement {}

  /** GNU's {@code __label__}, which confines labels to the block that it opens. */
  record LocalLabels(List<Identifier> names, Span span) implements Statement {}

  record Goto(Identifier label, Span span) implements Statement {}

  record Break(Span span) implements Statement {}

  record Continue(Span span) implements Statement {}

  record Return(@Nullable Expression value, Span span) implements Statement {}

  /** {@code isExtended} is false without a colon; {@code %} then stands for itself. */
  record Asm(
      Expression.StringLiteral template,
      boolean isVolatile,
      boolean isExtended,
      List<AsmOperand> outputs,
      List<AsmOperand> inputs,
      List<Expression.StringLiteral> clobbers,
      Span span)
      implements Statement {}

  /** {@code [name] "constraint" (value)}. */
  record AsmOperand(
      @Nullable Identifier name, Expression.StringLiteral constraint, Expression value) {}

  record Attributed(List<Attribute> attributes, Statement body, Span span) implements Statement {}

  /** {@code #pragma unroll [count]} or {@code #pragma nounroll}, and the statement after it. */
  record UnrollPragma(boolean isNoUnroll, @Nullable Expression count, Statement body, Span span)
      implements Statement {}
}
