package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.ATOMIC_ACCESS;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.HALF_ACCESS;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.INCOMPLETE_VALUE;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.NOT_A_CONDITION;
import static org.cljptx.internal.frontend.diag.ConversionDiagnostic.USE_ANY_OR_ALL;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.NOT_INTEGER_CONSTANT;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.typed.Stmt;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.AtomicType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;
import org.jspecify.annotations.Nullable;

/** Hands each kind of expression to its checker, and turns the resulting operands into values. */
final class ExpressionChecker {
  private final Context context;
  private final ImplicitConversions conversions;
  private final NameResolver names;
  private final LiteralChecker literals;
  private final UnaryChecker unaries;
  private final BinaryChecker binaries;
  private final AssignmentChecker assignments;
  private final ConditionalChecker conditionals;
  private final AccessChecker accesses;
  private final CastChecker casts;
  private final QueryChecker queries;
  private final CallChecker calls;

  ExpressionChecker(Context context) {
    this.context = context;
    conversions = new ImplicitConversions(context);
    literals = new LiteralChecker(context);
    names = new NameResolver(context, literals);
    binaries = new BinaryChecker(context);
    assignments = new AssignmentChecker(context, binaries);
    accesses = new AccessChecker(context);
    unaries = new UnaryChecker(context, assignments, accesses);
    conditionals = new ConditionalChecker(context);
    casts = new CastChecker(context, accesses);
    queries = new QueryChecker(context);
    calls = new CallChecker(context);
  }

  Operand operand(Expression syntax) {
    if (syntax instanceof Expression.Name name) {
      return names.resolve(name);
    } else if (syntax instanceof Expression.Parenthesized parenthesized) {
      return operand(parenthesized.inner());
    } else if (syntax instanceof Expression.IntegerLiteral literal) {
      return literals.integer(literal);
    } else if (syntax instanceof Expression.Binary binary) {
      return binaries.check(binary);
    } else if (syntax instanceof Expression.Subscript subscript) {
      return accesses.subscript(operand(subscript.base()), subscript, /* mayBePastEnd= */ false);
    } else if (syntax instanceof Expression.Assignment assignment) {
      return assignments.check(assignment);
    } else if (syntax instanceof Expression.Call call) {
      return QueryChecker.isChoice(call) ? queries.choose(call) : calls.check(call, null);
    } else if (syntax instanceof Expression.Member member) {
      return accesses.member(operand(member.base()), member);
    } else if (syntax instanceof Expression.Unary unary) {
      return unaries.check(unary);
    } else if (syntax instanceof Expression.Cast cast) {
      return casts.check(cast);
    } else if (syntax instanceof Expression.FloatLiteral literal) {
      return literals.floating(literal);
    } else if (syntax instanceof Expression.Conditional conditional) {
      return conditionals.check(conditional);
    } else if (syntax instanceof Expression.CharacterLiteral literal) {
      return Conversions.integer(literal.value(), ScalarType.INT, literal.span());
    } else if (syntax instanceof Expression.StringLiteral literal) {
      return literals.string(literal.bytes(), literal.span());
    } else if (syntax instanceof Expression.CompoundLiteral literal) {
      return literals.compound(literal);
    } else if (syntax instanceof Expression.Comma comma) {
      return comma(comma);
    } else if (syntax instanceof Expression.Statements statements) {
      return context.statements().expression(statements);
    } else if (syntax instanceof Expression.AsType asType) {
      return casts.asType(asType);
    } else if (syntax instanceof Expression.ConvertVector conversion) {
      return casts.convertVector(conversion);
    } else if (syntax instanceof Expression.Erroneous) {
      return new Expr.Invalid(syntax.span());
    }
    return queries.check(syntax);
  }

  /** Checks an operand that is only asked for its type. */
  Operand unevaluated(Expression syntax) {
    return context.checkUnreachableIf(true, () -> operand(syntax));
  }

  Expr value(Expression syntax) {
    return value(operand(syntax));
  }

  /** Checks a value that is to get the type {@code wanted}, which some calls take for their own. */
  Expr valueFor(Type wanted, Expression syntax) {
    return withoutParentheses(syntax) instanceof Expression.Call call
            && !QueryChecker.isChoice(call)
        ? calls.check(call, wanted)
        : value(syntax);
  }

  /** Checks an expression whose value is dropped. */
  Expr discarded(Expression syntax) {
    Expr value = value(syntax);
    Expr last = value;
    while (last instanceof Expr.Sequence sequence) {
      last = sequence.result();
    }
    Place target =
        last instanceof Expr.Assign assign
            ? assign.target()
            : last instanceof Expr.Update update ? update.target() : null;
    if (target instanceof Place.Variable variable
        && variable.symbol().isAutomatic()
        && !variable.qualType().isVolatile()) {
      variable.symbol().markSet();
    }
    return value;
  }

  /** Loads from a place, or lets an array decay. */
  Expr value(Operand operand) {
    if (!(operand instanceof Place place)) {
      return (Expr) operand;
    }
    Type type = place.type();
    if (type instanceof ArrayType array) {
      PointerType pointer = new PointerType(place.qualType().qualify(array.element()));
      return new Expr.AddressOf(place, pointer, place.span());
    }
    if (place instanceof Place.Dereference dereference && type.isVoid()) {
      return Conversions.convert(dereference.pointer(), type);
    }
    if (context.isReachable()) {
      context.unassigned().read(place);
    }
    return isAccessible(place)
        ? new Expr.Load(place, place.span())
        : new Expr.Invalid(place.span());
  }

  /** Whether a place can be read or written as a whole; says why if not. */
  boolean isAccessible(Place place) {
    Type type = place.type();
    if (!type.isComplete()) {
      context.report(INCOMPLETE_VALUE, place.span(), type);
    } else if (type instanceof AtomicType) {
      context.report(ATOMIC_ACCESS, place.span(), type);
    } else if (type == ScalarType.HALF
        && place instanceof Place.Dereference
        && !context.pragmas().isHalfEnabled()) {
      context.report(HALF_ACCESS, place.span());
    } else {
      return !type.isError();
    }
    return false;
  }

  /** Checks that a place may be written; says why and gives null if not. */
  @Nullable Place modifiable(Operand operand) {
    return assignments.modifiable(operand);
  }

  Expr convert(Expr value, Type target, ImplicitConversions.Site site) {
    return conversions.convert(value, target, site);
  }

  /** Checks the condition of a statement. */
  Expr condition(Expression syntax) {
    context.syntaxSlips().checkCondition(syntax);
    return toBool(value(syntax));
  }

  Expr toBool(Expr value) {
    Type type = value.type();
    if (type instanceof ScalarType || type instanceof PointerType || type.isError()) {
      return Conversions.convert(value, ScalarType.BOOL);
    }
    Diagnostic error = context.report(NOT_A_CONDITION, value.span(), type);
    if (type instanceof VectorType) {
      error.note(USE_ANY_OR_ALL, Span.NONE);
    }
    return new Expr.Invalid(value.span());
  }

  /** The value of what must be an integer constant; empty after an error. */
  OptionalLong integerConstant(Expression syntax, String role) {
    return integerConstant(value(syntax), role);
  }

  OptionalLong integerConstant(Expr value, String role) {
    return exactConstant(value, role).stream().mapToLong(ConstantArithmetic::nearestLong).findAny();
  }

  /** As {@link #integerConstant}, where all of 128 bits count. */
  Optional<BigInteger> exactConstant(Expr value, String role) {
    Optional<BigInteger> result = ConstantEvaluator.exactInteger(value);
    if (result.isEmpty() && !value.type().isError()) {
      context.report(NOT_INTEGER_CONSTANT, value.span(), role);
    }
    return result;
  }

  static Expression withoutParentheses(Expression syntax) {
    Expression inner = syntax;
    while (inner instanceof Expression.Parenthesized parenthesized) {
      inner = parenthesized.inner();
    }
    return inner;
  }

  private Expr comma(Expression.Comma comma) {
    List<Stmt> before = new ArrayList<>();
    int last = comma.operands().size() - 1;
    for (Expression operand : comma.operands().subList(0, last)) {
      before.add(new Stmt.Evaluate(discarded(operand), operand.span()));
    }
    return new Expr.Sequence(before, value(comma.operands().get(last)), comma.span());
  }
}
