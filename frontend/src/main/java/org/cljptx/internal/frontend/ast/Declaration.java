package org.cljptx.internal.frontend.ast;

import java.util.List;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** What may stand at file scope and, a function definition apart, in a block or a struct. */
public sealed interface Declaration extends Statement {
  /** Declares variables, functions, typedefs or members; with no items, only a tag. */
  record Variables(Specifiers specifiers, List<Item> items, Span span) implements Declaration {}

  /** One declarator and what follows it. */
  record Item(
      Declarator declarator,
      @Nullable String asmLabel,
      @Nullable Expression bitWidth,
      @Nullable InitializerSyntax initializer) {}

  record FunctionDefinition(
      Specifiers specifiers, Declarator declarator, Statement.Compound body, Span span)
      implements Declaration {}

  record StaticAssertion(Expression condition, @Nullable String message, Span span)
      implements Declaration {}

  /** {@code #pragma OPENCL EXTENSION name : enable} or {@code disable}. */
  record ExtensionPragma(Identifier extension, boolean enable, Span span) implements Declaration {}

  /** {@code #pragma OPENCL FP_CONTRACT}; {@code DEFAULT} counts as on. */
  record ContractPragma(boolean on, Span span) implements Declaration {}

  /** {@code #pragma pack}. An alignment of 0 lifts the limit. */
  record PackPragma(
      PackAction action, @Nullable String label, @Nullable Integer alignment, Span span)
      implements Declaration {}

  /** What a {@code #pragma pack} does with the stack of alignments. */
  enum PackAction {
    SET,
    PUSH,
    POP
  }

  /** Text that did not parse. Uses of {@code names}, which it may have declared, stay silent. */
  record Erroneous(List<Identifier> names, Span span) implements Declaration {}
}
