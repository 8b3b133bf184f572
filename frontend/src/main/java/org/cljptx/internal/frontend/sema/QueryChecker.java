package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.CallDiagnostic.ARGUMENT_COUNT;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.AMBIGUOUS_ASSOCIATION;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.INVALID_QUERY;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.NO_ASSOCIATION;
import static org.cljptx.internal.frontend.diag.InitializerDiagnostic.DESIGNATOR_MISMATCH;
import static org.cljptx.internal.frontend.diag.SlipDiagnostic.SIZEOF_ARRAY_PARAMETER;

import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import org.cljptx.internal.frontend.ast.Designator;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.Field;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;

/** Checks the expressions that ask about types: {@code sizeof}, {@code offsetof} and their kin. */
final class QueryChecker {
  private static final String CHOICE = "__builtin_choose_expr";

  private final Context context;

  QueryChecker(Context context) {
    this.context = context;
  }

  Operand check(Expression syntax) {
    Span span = syntax.span();
    if (syntax instanceof Expression.TypeQuery query) {
      QualType type = context.types().resolve(query.type());
      return answer(
          query.query(), type.type(), type.type().isComplete() ? type.alignment() : 1, span);
    } else if (syntax instanceof Expression.ExpressionQuery query) {
      Operand operand = context.expressions().unevaluated(query.operand());
      if (query.query() == Expression.Query.SIZEOF
          && operand instanceof Place.Variable variable
          && variable.symbol().isArrayParameter()) {
        context.report(SIZEOF_ARRAY_PARAMETER, span, variable.symbol().name());
      }
      return answer(query.query(), operand.type(), alignmentOf(operand), span);
    } else if (syntax instanceof Expression.OffsetOf offsetOf) {
      return offsetOf(offsetOf);
    } else if (syntax instanceof Expression.TypesCompatible pair) {
      Type first = context.types().resolve(pair.first()).type();
      Type second = context.types().resolve(pair.second()).type();
      return Conversions.integer(
          Compatibility.areAlike(first, second) ? 1 : 0, ScalarType.INT, span);
    }
    return select((Expression.GenericSelection) syntax);
  }

  static boolean isChoice(Expression.Call call) {
    return call.callee() instanceof Expression.Name name && name.name().equals(CHOICE);
  }

  /**
   * The chosen operand stays what it is: an array does not decay, and an object can be assigned.
   */
  Operand choose(Expression.Call syntax) {
    ExpressionChecker expressions = context.expressions();
    List<Expression> arguments = syntax.arguments();
    if (arguments.size() != 3) {
      String excess = arguments.size() < 3 ? "few" : "many";
      return context.invalid(ARGUMENT_COUNT, syntax.span(), excess, CHOICE, 3, arguments.size());
    }
    boolean isFirst = expressions.integerConstant(arguments.get(0), "the choice").orElse(1) != 0;
    expressions.unevaluated(arguments.get(isFirst ? 2 : 1));
    return expressions.operand(arguments.get(isFirst ? 1 : 2));
  }

  private static int alignmentOf(Operand operand) {
    if (operand instanceof Place.Variable variable) {
      return variable.symbol().alignment();
    } else if (operand instanceof Place.Member member) {
      return member.field().alignment();
    }
    return operand instanceof Place place
        ? place.qualType().alignment()
        : operand.type().alignment();
  }

  private Expr answer(Expression.Query query, Type type, int alignment, Span span) {
    if (type.isError()) {
      return new Expr.Invalid(span);
    }
    boolean applies =
        query == Expression.Query.VEC_STEP
            ? type.laneType() != null
            : type.isComplete() || type.isVoid();
    if (!applies) {
      return context.invalid(INVALID_QUERY, span, query.name().toLowerCase(Locale.ROOT), type);
    }
    return switch (query) {
      case SIZEOF -> Conversions.integer(type.size(), ScalarType.ULONG, span);
      case ALIGNOF -> Conversions.integer(alignment, ScalarType.ULONG, span);
      case VEC_STEP ->
          Conversions.integer(
              type instanceof VectorType vector ? vector.storedLanes() : 1, ScalarType.INT, span);
    };
  }

  private Expr offsetOf(Expression.OffsetOf syntax) {
    Type type = context.types().resolve(syntax.type()).type();
    Span span = syntax.span();
    long offset = 0;
    for (Designator step : syntax.path()) {
      if (step instanceof Designator.Member member && type instanceof RecordType record) {
        type = SpecialType.ERROR;
        for (Field field : AccessChecker.findMember(context, record, member.name(), step.span())) {
          offset += field.offset();
          type = field.type().type();
        }
      } else if (step instanceof Designator.Index index && type instanceof ArrayType array) {
        OptionalLong value =
            context.expressions().integerConstant(index.first(), "an index in offsetof");
        type = value.isPresent() ? array.element().type() : SpecialType.ERROR;
        offset += value.orElse(0) * type.size();
      } else if (!type.isError()) {
        return context.invalid(DESIGNATOR_MISMATCH, step.span(), type);
      }
    }
    return type.isError()
        ? new Expr.Invalid(span)
        : Conversions.integer(offset, ScalarType.ULONG, span);
  }

  private Operand select(Expression.GenericSelection syntax) {
    ExpressionChecker expressions = context.expressions();
    Type control = expressions.value(expressions.unevaluated(syntax.control())).type();
    Expression match = null;
    Expression fallback = null;
    Expression matchIn12 = null;
    for (Expression.Association association : syntax.associations()) {
      if (association.type() == null) {
        fallback = association.value();
        continue;
      }
      QualType type = context.types().resolve(association.type());
      if (type.equals(QualType.of(control))) {
        if (match != null) {
          return context.invalid(AMBIGUOUS_ASSOCIATION, association.value().span(), control);
        }
        match = association.value();
      } else if (context.options().toleratesVersion12()
          && PrivatePointers.widen(type).equals(PrivatePointers.widen(QualType.of(control)))) {
        matchIn12 = association.value();
      }
    }
    Expression chosen = match != null ? match : fallback != null ? fallback : matchIn12;
    if (control.isError()) {
      return new Expr.Invalid(syntax.span());
    }
    return chosen == null
        ? context.invalid(NO_ASSOCIATION, syntax.span(), control)
        : expressions.operand(chosen);
  }
}
