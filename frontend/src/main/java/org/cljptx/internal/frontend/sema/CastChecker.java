package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.CHANGES_ADDRESS_SPACE;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.INVALID_CAST;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.SAMPLER_NOT_CONSTANT;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.CONVERT_VECTOR_TYPES;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.REINTERPRET_SIZE;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.VECTOR_PART_COUNT;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.VECTOR_PART_TYPE;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Initializer;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;

/** Checks casts, the vector literals that look like them, and reinterpretations. */
final class CastChecker {
  private final Context context;
  private final AccessChecker accesses;

  CastChecker(Context context, AccessChecker accesses) {
    this.context = context;
    this.accesses = accesses;
  }

  Operand check(Expression.Cast syntax) {
    QualType written = context.types().resolve(syntax.type());
    Type target = written.type();
    if (target instanceof VectorType && startsWithParenthesis(syntax.operand())) {
      return vectorLiteral(written, syntax.operand(), syntax.span());
    }
    // "(void) x" is how a program says that it does not need x.
    boolean isExcuse =
        target.isVoid()
            && ExpressionChecker.withoutParentheses(syntax.operand()) instanceof Expression.Name;
    Expr value =
        context.checkUnreachableIf(
            isExcuse, () -> context.expressions().valueFor(target, syntax.operand()));
    return keepsBits(value.type(), written)
        ? reinterpret(context, value, target, syntax.span())
        : cast(value, target, syntax.span());
  }

  /** In GNU C, a cast to a vector reinterprets any vector or integer of the same size. */
  private static boolean keepsBits(Type source, QualType target) {
    return target.alias() != null
        && target.alias().isGnuVector()
        && (source instanceof VectorType || source.isInteger())
        && source.size() == target.type().size();
  }

  private static boolean startsWithParenthesis(Expression syntax) {
    if (syntax instanceof Expression.Member member) {
      return !member.isArrow() && startsWithParenthesis(member.base());
    }
    return syntax instanceof Expression.Subscript subscript
        ? startsWithParenthesis(subscript.base())
        : syntax instanceof Expression.Parenthesized;
  }

  /** In {@code (int4)(a, b, c, d).xy} the suffix belongs to the literal, not to the parentheses. */
  private Operand vectorLiteral(QualType type, Expression syntax, Span span) {
    if (syntax instanceof Expression.Member member) {
      return accesses.member(vectorLiteral(type, member.base(), span), member);
    }
    if (syntax instanceof Expression.Subscript subscript) {
      Operand base = vectorLiteral(type, subscript.base(), span);
      return accesses.subscript(base, subscript, /* mayBePastEnd= */ false);
    }
    Expression inner = ((Expression.Parenthesized) syntax).inner();
    if (!(inner instanceof Expression.Comma comma)) {
      Expr value = context.expressions().value(inner);
      if (value.type() == ScalarType.BOOL) {
        // A literal repeats the 1, where a cast would set all bits.
        return Conversions.convert(value, type.type());
      }
      return value.type() instanceof VectorType && keepsBits(value.type(), type)
          ? reinterpret(context, value, type.type(), span)
          : cast(value, type.type(), span);
    }
    List<Expr> parts = new ArrayList<>();
    for (Expression part : comma.operands()) {
      parts.add(context.expressions().value(part));
    }
    return assemble(context, (VectorType) type.type(), parts, span);
  }

  /** Builds a vector from scalars, which are converted, and from vectors of its lane type. */
  static Expr assemble(Context context, VectorType type, List<Expr> parts, Span span) {
    List<Expr> converted = new ArrayList<>();
    int lanes = 0;
    for (Expr part : parts) {
      if (part.type().isError()) {
        return part;
      }
      if (part.type() instanceof ScalarType) {
        converted.add(Conversions.convert(part, type.element()));
      } else if (part.type().laneType() == type.element()) {
        converted.add(part);
      } else {
        return context.invalid(VECTOR_PART_TYPE, part.span(), type, part.type());
      }
      lanes += part.type().lanes();
    }
    return lanes == type.length()
        ? new Expr.VectorLiteral(converted, type, span)
        : context.invalid(VECTOR_PART_COUNT, span, type, type.length(), lanes);
  }

  private Expr cast(Expr value, Type target, Span span) {
    Type source = value.type();
    if (source.isError() || target.isError()) {
      return new Expr.Invalid(span);
    }
    if (target.isVoid()) {
      return Conversions.convert(value, target);
    }
    Compatibility compatibility = Compatibility.of(value, target, context.options());
    if (compatibility == Compatibility.IDENTICAL) {
      return value;
    }
    if (target instanceof RecordType union && hasMemberOfType(union, source)) {
      return new Expr.Load(Conversions.temporary(union, Initializer.of(value), span), span);
    }
    if (source instanceof MatrixType from && target instanceof MatrixType to) {
      return MatrixOperators.cast(context, value, from, to, span);
    }
    if (compatibility == Compatibility.VARIABLE_SAMPLER) {
      return context.invalid(SAMPLER_NOT_CONSTANT, span);
    }
    if (compatibility == Compatibility.INCOMPATIBLE) {
      return ImplicitConversions.refuse(
          context, context.report(INVALID_CAST, span, source, target), value, target);
    }
    if (compatibility == Compatibility.OTHER_SPACE
        && !((PointerType) source).space().contains(((PointerType) target).space())) {
      String cast = "casting '" + source + "' to '" + target + "'";
      return ImplicitConversions.refuse(
          context, context.report(CHANGES_ADDRESS_SPACE, span, cast), value, target);
    }
    return ImplicitConversions.apply(value, target);
  }

  /** GNU C casts a value to a union that has a member of its type. */
  private static boolean hasMemberOfType(RecordType union, Type type) {
    return union.isUnion()
        && union.fields().stream().anyMatch(field -> field.type().type().equals(type));
  }

  Expr asType(Expression.AsType syntax) {
    Expr value = context.expressions().value(syntax.operand());
    return reinterpret(
        context, value, context.types().resolve(syntax.type()).type(), syntax.span());
  }

  /** Checks {@code as_type(value)}. */
  static Expr reinterpret(Context context, Expr value, Type target, Span span) {
    if (value.type().isError() || target.isError()) {
      return new Expr.Invalid(span);
    }
    Expr bits =
        value.type() instanceof PointerType ? Conversions.convert(value, ScalarType.ULONG) : value;
    if (target.size() == Long.BYTES) {
      bits = Conversions.withoutLongLong(bits);
    }
    return hasBits(bits.type()) && hasBits(target) && bits.type().size() == target.size()
        ? Conversions.reinterpret(bits, target)
        : context.invalid(REINTERPRET_SIZE, span, value.type(), target);
  }

  static boolean hasBits(Type type) {
    return type.laneType() != null && type != ScalarType.BOOL;
  }

  Expr convertVector(Expression.ConvertVector syntax) {
    Expr value = context.expressions().value(syntax.operand());
    Type target = context.types().resolve(syntax.type()).type();
    if (value.type().isError() || target.isError()) {
      return new Expr.Invalid(syntax.span());
    }
    if (!(target instanceof VectorType) || target.lanes() != value.type().lanes()) {
      return context.invalid(CONVERT_VECTOR_TYPES, syntax.span(), value.type(), target);
    }
    return target.equals(value.type())
        ? value
        : new Expr.Convert(Expr.Conversion.NUMERIC, value, target, syntax.span());
  }
}
