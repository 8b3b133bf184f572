package org.cljptx.internal.frontend.ast;

import java.util.List;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** A type specifier that is more than a keyword. */
public sealed interface TypeSpecifier {
  Span span();

  /**
   * A typedef name; built-in ones such as {@code uint}, {@code float4} and {@code image2d_t} too.
   */
  record Named(String name, Span span) implements TypeSpecifier {}

  /**
   * A struct or union.
   *
   * @param members null without braces; holds variables, static assertions and pragmas
   * @param attributes those after the keyword and those right after the closing brace
   */
  record Struct(
      boolean isUnion,
      @Nullable Identifier tag,
      @Nullable List<Declaration> members,
      List<Attribute> attributes,
      Span span)
      implements TypeSpecifier {}

  /** {@code base} is the type after a colon; {@code enumerators} is null without braces. */
  record Enumeration(
      @Nullable Identifier tag,
      @Nullable Specifiers base,
      @Nullable List<Enumerator> enumerators,
      List<Attribute> attributes,
      Span span)
      implements TypeSpecifier {}

  /** One constant of an enumeration. */
  record Enumerator(Identifier name, @Nullable Expression value) {}

  record TypeOfExpression(Expression operand, Span span) implements TypeSpecifier {}

  record TypeOfType(TypeName operand, Span span) implements TypeSpecifier {}

  /** GNU's {@code __auto_type}, which stands for the type of the initialiser. */
  record Deduced(Span span) implements TypeSpecifier {}

  record Erroneous(Span span) implements TypeSpecifier {}
}
