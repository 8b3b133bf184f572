package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.LITERAL_OUT_OF_RANGE;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.LONG_DOUBLE_LITERAL;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.SPACE_NOT_ALLOWED;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.options.MathOption;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Linkage;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.typed.StaticData;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;

/** Gives numbers, strings and compound literals their types and their storage. */
final class LiteralChecker {
  /** A signed and an unsigned type for each count of {@code l} in a suffix. */
  private static final List<ScalarType> INTEGERS =
      List.copyOf(EnumSet.range(ScalarType.INT, ScalarType.ULONG_LONG));

  private final Context context;
  private final Map<String, VariableSymbol> strings = new HashMap<>();

  LiteralChecker(Context context) {
    this.context = context;
  }

  /** The first type that holds the value, from the list of C99 6.4.4.1. */
  Expr integer(Expression.IntegerLiteral literal) {
    boolean mayBeUnsigned = literal.isUnsigned() || !literal.isDecimal();
    for (ScalarType type : INTEGERS.subList(2 * literal.longs(), INTEGERS.size())) {
      if ((type.isSigned() ? !literal.isUnsigned() : mayBeUnsigned)
          && type.holds(literal.value())) {
        return new Expr.IntegerConstant(literal.value(), type, literal.span());
      }
    }
    return new Expr.IntegerConstant(literal.value(), ScalarType.ULONG_LONG, literal.span());
  }

  Expr floating(Expression.FloatLiteral literal) {
    ScalarType type =
        switch (literal.suffix()) {
          case HALF -> ScalarType.HALF;
          case FLOAT -> ScalarType.FLOAT;
          case NONE, LONG ->
              context.options().has(MathOption.SINGLE_PRECISION_CONSTANT)
                  ? ScalarType.FLOAT
                  : ScalarType.DOUBLE;
        };
    if (literal.suffix() == Expression.FloatSuffix.LONG) {
      context.report(LONG_DOUBLE_LITERAL, literal.span());
    }
    double value = FloatFormats.parse(literal.digits(), type);
    if (Double.isInfinite(value)) {
      context.report(LITERAL_OUT_OF_RANGE, literal.span(), type);
    }
    return new Expr.FloatConstant(value, type, literal.span());
  }

  /** A string is an array in the constant address space; equal ones share it. */
  Place string(String bytes, Span span) {
    return new Place.Variable(strings.computeIfAbsent(bytes, key -> newString(key, span)), span);
  }

  private static VariableSymbol newString(String bytes, Span span) {
    StaticData data = new StaticData();
    for (int i = 0; i < bytes.length(); i++) {
      data.write(i, 1, bytes.charAt(i));
    }
    ArrayType array = new ArrayType(QualType.of(ScalarType.CHAR), bytes.length() + 1);
    return unnamedStatic("__string", QualType.of(array).in(AddressSpace.CONSTANT), data, span);
  }

  Operand compound(Expression.CompoundLiteral literal) {
    Span span = literal.span();
    QualType type = context.types().resolve(literal.type());
    boolean isStatic = context.body() == null || type.space() == AddressSpace.CONSTANT;
    type = type.inByDefault(isStatic ? AddressSpace.CONSTANT : AddressSpace.PRIVATE);
    if (!isStatic && type.space() != AddressSpace.PRIVATE) {
      type = context.invalidType(SPACE_NOT_ALLOWED, span, "a compound literal", type.space());
    }
    InitializerChecker.Result result =
        InitializerChecker.check(context, type, literal.initializer());
    if (result.type().type().isError()
        || !context.types().rules().isStorable(result.type(), "a compound literal", span)) {
      return new Expr.Invalid(span);
    }
    if (!isStatic) {
      VariableSymbol symbol = VariableSymbol.automatic("", result.type(), span);
      return new Place.Temporary(symbol, result.initializer(), span);
    }
    StaticData data = result.requireConstant(context);
    return data == null
        ? new Expr.Invalid(span)
        : new Place.Variable(unnamedStatic("__literal", result.type(), data, span), span);
  }

  private static VariableSymbol unnamedStatic(
      String linkName, QualType type, StaticData data, Span span) {
    VariableSymbol symbol =
        VariableSymbol.ofStaticStorage("", linkName, type, Linkage.INTERNAL, span);
    symbol.define(span);
    symbol.setData(data);
    return symbol;
  }
}
