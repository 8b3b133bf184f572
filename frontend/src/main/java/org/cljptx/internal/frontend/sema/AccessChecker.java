package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.INCOMPLETE_VALUE;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.INCOMPLETE_POINTEE;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.INDEX_NOT_INTEGER;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.INDEX_OUT_OF_BOUNDS;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.NEEDS_ARROW;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.NEEDS_DOT;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.NOT_SUBSCRIPTABLE;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.NO_MEMBERS;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.NO_SUCH_MEMBER;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.NO_SUCH_MEMBER_SUGGESTION;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.diag.Spelling;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.Field;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.jspecify.annotations.Nullable;

/** Checks the postfix operators that pick a part: {@code []}, {@code .} and {@code ->}. */
final class AccessChecker {
  private final Context context;
  private final Swizzles swizzles;

  AccessChecker(Context context) {
    this.context = context;
    swizzles = new Swizzles(context);
  }

  /** The variable that a place is, or is part of; null if a pointer leads to it. */
  static @Nullable VariableSymbol rootVariable(Place place) {
    if (place instanceof Place.Member member) {
      return rootVariable(member.base());
    } else if (place instanceof Place.Element element) {
      return rootVariable(element.array());
    } else if (place instanceof Place.Lanes lanes) {
      return rootVariable(lanes.vector());
    } else if (place instanceof Place.Lane lane) {
      return rootVariable(lane.vector());
    }
    return place instanceof Place.Variable variable ? variable.symbol() : null;
  }

  Operand subscript(Operand first, Expression.Subscript syntax, boolean mayBePastEnd) {
    ExpressionChecker expressions = context.expressions();
    context.syntaxSlips().checkIndex(syntax.index());
    Operand second = expressions.operand(syntax.index());
    boolean isSwapped =
        first.type().isInteger()
            && (second.type() instanceof ArrayType || second.type() instanceof PointerType);
    Operand base = isSwapped ? second : first;
    Expr given = expressions.value(isSwapped ? first : second);
    Span span = syntax.span();
    if (base.type().isError() || given.type().isError()) {
      return new Expr.Invalid(span);
    }
    if (!given.type().isInteger()) {
      return context.invalid(INDEX_NOT_INTEGER, given.span(), given.type());
    }
    Expr index = Conversions.convert(given, ScalarType.LONG);
    if (base.type() instanceof VectorType vector) {
      return lane(base, vector, index, span);
    }
    if (base.type() instanceof MatrixType matrix) {
      return lane(MatrixOperators.subscripted(context, base, matrix), matrix.share(), index, span);
    }
    if (base instanceof Place place && place.type() instanceof ArrayType array) {
      // A member of length 0 or 1 is the old way to write a flexible one.
      if (array.isComplete() && (array.length() > 1 || !(place instanceof Place.Member))) {
        warnIfOutside(index, array, array.length(), mayBePastEnd);
      }
      return new Place.Element(place, index, place.qualType().qualify(array.element()), span);
    }
    if (!(base.type() instanceof PointerType pointer)) {
      return context.invalid(NOT_SUBSCRIPTABLE, span, base.type());
    }
    if (!pointer.pointee().type().isComplete()) {
      return context.invalid(INCOMPLETE_POINTEE, span, pointer.pointee().type());
    }
    Expr address =
        new Expr.PointerOffset(
            expressions.value(base), index, /* isSubscript= */ true, pointer, span);
    return new Place.Dereference(address, pointer.pointee(), span);
  }

  private Operand lane(Operand base, VectorType vector, Expr index, Span span) {
    long known = ConstantEvaluator.integer(index).orElse(-1);
    if (known >= 0 && known < vector.length()) {
      return Swizzles.select(base, List.of((int) known), span);
    }
    warnIfOutside(index, vector, vector.length(), /* mayBePastEnd= */ false);
    if (base instanceof Place place && !(place instanceof Place.Lanes)) {
      return new Place.Lane(place, index, place.qualType().withType(vector.element()), span);
    }
    return new Expr.ExtractLane(context.expressions().value(base), index, vector.element(), span);
  }

  private void warnIfOutside(Expr index, Type whole, long length, boolean mayBePastEnd) {
    OptionalLong known = ConstantEvaluator.integer(index);
    if (known.isPresent() && context.isReachable()) {
      long value = known.getAsLong();
      if (value < 0 || value > length || (value == length && !mayBePastEnd)) {
        context.report(INDEX_OUT_OF_BOUNDS, index.span(), value, whole, length);
      }
    }
  }

  Operand member(Operand operand, Expression.Member syntax) {
    Span span = syntax.span();
    Operand base =
        syntax.isArrow() ? dereference(context.expressions().value(operand), span) : operand;
    Type type = base.type();
    if (type instanceof VectorType vector) {
      return swizzles.check(base, vector, syntax.member(), span);
    }
    if (type instanceof RecordType record) {
      return field(base, record, syntax.member(), span);
    }
    if (type.isError()) {
      return new Expr.Invalid(span);
    }
    return type instanceof PointerType pointer
            && hasMembers(pointer.pointee().type())
            && !syntax.isArrow()
        ? context.invalid(NEEDS_ARROW, span, type)
        : context.invalid(NO_MEMBERS, span, type);
  }

  private Operand dereference(Expr value, Span span) {
    if (value.type() instanceof PointerType pointer) {
      return new Place.Dereference(value, pointer.pointee(), span);
    }
    return hasMembers(value.type()) ? context.invalid(NEEDS_DOT, span, value.type()) : value;
  }

  private static boolean hasMembers(Type type) {
    return type instanceof RecordType || type instanceof VectorType;
  }

  private Operand field(Operand base, RecordType record, Identifier name, Span span) {
    List<Field> path = findMember(context, record, name.name(), name.span());
    if (path.isEmpty()) {
      return new Expr.Invalid(span);
    }
    Place place = base instanceof Place object ? object : Conversions.materialize((Expr) base);
    for (Field field : path) {
      place = new Place.Member(place, field, place.qualType().qualify(field.type()), span);
    }
    // A member of a value is a value, though an array needs its place in order to decay.
    return base instanceof Place || place.type() instanceof ArrayType
        ? place
        : context.expressions().value(place);
  }

  /** The fields that lead to a member; none after an error. */
  static List<Field> findMember(Context context, RecordType record, String name, Span span) {
    List<Field> path = record.pathTo(name);
    if (!record.isComplete()) {
      context.report(INCOMPLETE_VALUE, span, record);
    } else if (path.isEmpty()) {
      Optional<String> suggestion = Spelling.closest(name, record.memberNames());
      if (suggestion.isPresent()) {
        context.report(NO_SUCH_MEMBER_SUGGESTION, span, name, record, suggestion.get());
      } else {
        context.report(NO_SUCH_MEMBER, span, name, record);
      }
    }
    return path;
  }
}
