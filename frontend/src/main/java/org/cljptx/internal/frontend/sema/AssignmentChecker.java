package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.DECLARED_HERE;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.ASSIGN_TO_CONST;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.ASSIGN_TO_CONSTANT_SPACE;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.ASSIGN_TO_TYPE;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.INVALID_OPERAND;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.NOT_ASSIGNABLE;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.REPEATED_LANES;

import java.util.HashSet;
import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.UnaryOperator;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.ImageType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.jspecify.annotations.Nullable;

/** Checks the operators that write: {@code =}, compound assignments, {@code ++} and {@code --}. */
final class AssignmentChecker {
  private final Context context;
  private final BinaryChecker binaries;

  AssignmentChecker(Context context, BinaryChecker binaries) {
    this.context = context;
    this.binaries = binaries;
  }

  Expr check(Expression.Assignment syntax) {
    ExpressionChecker expressions = context.expressions();
    Place target = modifiable(expressions.operand(syntax.target()));
    Expr value =
        expressions.valueFor(target == null ? SpecialType.ERROR : target.type(), syntax.value());
    Span span = syntax.span();
    if (target == null) {
      return new Expr.Invalid(span);
    }
    if (syntax.operator() != null) {
      return update(target, syntax.operator(), value, /* givesPrevious= */ false, span);
    }
    context.syntaxSlips().checkAssignment(syntax);
    context.unassigned().mayWrite(target);
    Expr converted = expressions.convert(value, target.type(), ImplicitConversions.Site.ASSIGNMENT);
    return converted.type().isError() ? converted : new Expr.Assign(target, converted, span);
  }

  /** Checks an increment or a decrement. */
  Expr step(Expression.Unary syntax) {
    Place target = modifiable(context.expressions().operand(syntax.operand()));
    Span span = syntax.span();
    if (target == null) {
      return new Expr.Invalid(span);
    }
    UnaryOperator operator = syntax.operator();
    Type type = target.type();
    ScalarType lane = type instanceof PointerType ? ScalarType.INT : type.laneType();
    if (lane == null || (type instanceof VectorType && lane.isFloating())) {
      return context.invalid(INVALID_OPERAND, span, operator, type);
    }
    boolean isUp =
        operator == UnaryOperator.PRE_INCREMENT || operator == UnaryOperator.POST_INCREMENT;
    boolean isPostfix =
        operator == UnaryOperator.POST_INCREMENT || operator == UnaryOperator.POST_DECREMENT;
    Expr one = Conversions.integer(1, ScalarType.CHAR, span);
    return update(
        target, isUp ? BinaryOperator.ADD : BinaryOperator.SUBTRACT, one, isPostfix, span);
  }

  private Expr update(
      Place target, BinaryOperator operator, Expr operand, boolean givesPrevious, Span span) {
    if (context.isReachable()) {
      context.unassigned().read(target);
    }
    // A literal stays in sight of the warnings that look for one.
    boolean isLiteral =
        operand instanceof Expr.IntegerConstant || operand instanceof Expr.FloatConstant;
    Expr right = isLiteral ? operand : new Expr.UpdateOperand(operand.type(), operand.span());
    Expr combined =
        binaries.apply(operator, new Expr.UpdatedValue(target.type(), target.span()), right, span);
    Expr result =
        context.expressions().convert(combined, target.type(), ImplicitConversions.Site.ASSIGNMENT);
    return result.type().isError()
        ? result
        : new Expr.Update(target, operand, result, givesPrevious, span);
  }

  /** The operand as a place that may be written; null after an error. */
  @Nullable Place modifiable(Operand operand) {
    Type type = operand.type();
    Span span = operand.span();
    if (type.isError()) {
      return null;
    }
    if (type instanceof ArrayType || type instanceof ImageType || type == SpecialType.SAMPLER) {
      context.report(ASSIGN_TO_TYPE, span, type);
    } else if (!(operand instanceof Place place)) {
      context.report(NOT_ASSIGNABLE, span);
    } else if (place.qualType().space() == AddressSpace.CONSTANT) {
      noteDeclaration(context.report(ASSIGN_TO_CONSTANT_SPACE, span), place);
    } else if (isReadOnly(place.qualType())) {
      noteDeclaration(context.report(ASSIGN_TO_CONST, span, place.qualType()), place);
    } else if (place instanceof Place.Lanes lanes
        && new HashSet<>(lanes.lanes()).size() < lanes.lanes().size()) {
      context.report(REPEATED_LANES, span);
    } else if (context.expressions().isAccessible(place)) {
      return place;
    }
    return null;
  }

  private static boolean isReadOnly(QualType type) {
    return type.isConst() || (type.type() instanceof RecordType record && record.hasConstMember());
  }

  private static void noteDeclaration(Diagnostic error, Place place) {
    VariableSymbol variable = AccessChecker.rootVariable(place);
    if (variable != null && !variable.name().isEmpty()) {
      error.note(DECLARED_HERE, variable.span(), variable.name());
    }
  }
}
