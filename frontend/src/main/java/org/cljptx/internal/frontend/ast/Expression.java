package org.cljptx.internal.frontend.ast;

import java.math.BigInteger;
import java.util.List;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** An expression. The caret of its span is its operator, where it has one. */
public sealed interface Expression extends InitializerSyntax {
  /** A variable, function or enumerator; also {@code true}, {@code false} and {@code __func__}. */
  record Name(String name, Span span) implements Expression {}

  /** {@code longs} counts the letters {@code l} in the suffix. */
  record IntegerLiteral(
      BigInteger value, boolean isDecimal, boolean isUnsigned, int longs, Span span)
      implements Expression {}

  /** {@code digits} has no suffix, and is in a form that {@link Double#parseDouble} reads. */
  record FloatLiteral(String digits, FloatSuffix suffix, Span span) implements Expression {}

  /** The suffix of a floating literal. */
  enum FloatSuffix {
    NONE,
    HALF,
    FLOAT,
    LONG
  }

  record CharacterLiteral(int value, Span span) implements Expression {}

  /** Adjacent literals joined; one char of {@code bytes} for each byte, and no final NUL. */
  record StringLiteral(String bytes, Span span) implements Expression {}

  record Parenthesized(Expression inner, Span span) implements Expression {}

  record Unary(UnaryOperator operator, Expression operand, Span span) implements Expression {}

  record Binary(BinaryOperator operator, Expression left, Expression right, Span span)
      implements Expression {}

  /** {@code operator} is null for plain {@code =}. */
  record Assignment(
      @Nullable BinaryOperator operator, Expression target, Expression value, Span span)
      implements Expression {}

  /** {@code whenTrue} is null in GNU's {@code a ?: b}. */
  record Conditional(
      Expression condition, @Nullable Expression whenTrue, Expression whenFalse, Span span)
      implements Expression {}

  /** Two or more operands of the comma operator, or the parts of a vector literal. */
  record Comma(List<Expression> operands, Span span) implements Expression {}

  record Call(Expression callee, List<Expression> arguments, Span span) implements Expression {}

  record Subscript(Expression base, Expression index, Span span) implements Expression {}

  record Member(Expression base, Identifier member, boolean isArrow, Span span)
      implements Expression {}

  /** Also a vector literal: only the checker can tell {@code (T)(a, b)} from a cast. */
  record Cast(TypeName type, Expression operand, Span span) implements Expression {}

  record CompoundLiteral(TypeName type, InitializerSyntax.Braces initializer, Span span)
      implements Expression {}

  /** The operators that ask about a type without evaluating anything. */
  enum Query {
    SIZEOF,
    ALIGNOF,
    VEC_STEP
  }

  record TypeQuery(Query query, TypeName type, Span span) implements Expression {}

  record ExpressionQuery(Query query, Expression operand, Span span) implements Expression {}

  /** GNU's statement expression. */
  record Statements(Statement.Compound body, Span span) implements Expression {}

  /** {@code __builtin_offsetof}. */
  record OffsetOf(TypeName type, List<Designator> path, Span span) implements Expression {}

  /** {@code __builtin_types_compatible_p}. */
  record TypesCompatible(TypeName first, TypeName second, Span span) implements Expression {}

  /** {@code __builtin_astype}. */
  record AsType(Expression operand, TypeName type, Span span) implements Expression {}

  /** {@code __builtin_convertvector}. */
  record ConvertVector(Expression operand, TypeName type, Span span) implements Expression {}

  /** {@code _Generic}. */
  record GenericSelection(Expression control, List<Association> associations, Span span)
      implements Expression {}

  /** One arm of {@code _Generic}; {@code type} is null for {@code default}. */
  record Association(@Nullable TypeName type, Expression value) {}

  record Erroneous(Span span) implements Expression {}
}
