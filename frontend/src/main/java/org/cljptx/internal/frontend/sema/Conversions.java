package org.cljptx.internal.frontend.sema;

import java.math.BigInteger;
import org.cljptx.internal.frontend.ast.UnaryOperator;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Initializer;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;

/** Builds the nodes of conversions that are already known to be allowed. */
final class Conversions {
  private Conversions() {}

  /** Converts among arithmetic types and pointers, or from a scalar to a vector or to void. */
  static Expr convert(Expr value, Type target) {
    Type source = value.type();
    if (source.equals(target) || source.isError()) {
      return value;
    }
    if (target instanceof VectorType vector) {
      return node(Expr.Conversion.SPLAT, convert(value, vector.element()), target);
    }
    if (target instanceof PointerType pointer) {
      return toPointer(value, pointer);
    }
    if (target.isVoid()) {
      return node(Expr.Conversion.TO_VOID, value, target);
    }
    if (target == ScalarType.BOOL) {
      return node(Expr.Conversion.TO_BOOL, value, target);
    }
    if (source instanceof PointerType) {
      return convert(node(Expr.Conversion.POINTER_TO_INTEGER, value, ScalarType.ULONG), target);
    }
    if (value instanceof Expr.IntegerConstant constant && target.isInteger()) {
      return integer(constant.value(), (ScalarType) target, value.span());
    }
    return node(Expr.Conversion.NUMERIC, value, target);
  }

  private static Expr toPointer(Expr value, PointerType target) {
    if (isNullPointerConstant(value)) {
      return new Expr.Null(target, value.span());
    }
    if (value.type() instanceof ScalarType integer) {
      Expr wide = convert(value, ScalarType.integer(PointerType.SIZE, integer.isSigned()));
      return node(Expr.Conversion.INTEGER_TO_POINTER, wide, target);
    }
    return node(Expr.Conversion.POINTER, value, target);
  }

  /** Widens a scalar in an assignment or a cast, where {@code true} sets every bit of a lane. */
  static Expr splat(Expr scalar, VectorType target) {
    if (scalar.type() != ScalarType.BOOL) {
      return convert(scalar, target);
    }
    Expr mask = new Expr.Unary(UnaryOperator.MINUS, promote(scalar), ScalarType.INT, scalar.span());
    return convert(mask, target);
  }

  static Expr reinterpret(Expr value, Type target) {
    return value.type().equals(target) ? value : node(Expr.Conversion.REINTERPRET, value, target);
  }

  /** Applies the integer promotions, which leave vectors alone. */
  static Expr promote(Expr value) {
    return value.type() instanceof ScalarType scalar ? convert(value, promoted(scalar)) : value;
  }

  static ScalarType promoted(ScalarType type) {
    return ScalarType.INT.outranks(type) ? ScalarType.INT : type;
  }

  /**
   * Makes a {@code long} of a {@code long long}, for a use that has no form of 128 bits. A constant
   * with the suffix {@code ULL} gives that type to code that means 64 bits.
   */
  static Expr withoutLongLong(Expr value) {
    return value.type() instanceof ScalarType scalar
        ? convert(value, scalar.withoutLongLong())
        : value;
  }

  /** The usual arithmetic conversions without the promotions. */
  static ScalarType higher(ScalarType first, ScalarType second) {
    ScalarType higher = first.outranks(second) ? first : second;
    if (higher == ScalarType.HALF
        && (first == ScalarType.BFLOAT16 || second == ScalarType.BFLOAT16)) {
      return ScalarType.FLOAT;
    }
    boolean hasUnsignedLongLong = first == ScalarType.ULONG_LONG || second == ScalarType.ULONG_LONG;
    return higher == ScalarType.INT128 && hasUnsignedLongLong ? ScalarType.UINT128 : higher;
  }

  /** Whether a value is the constant 0, or that cast to {@code void *} as in {@code NULL}. */
  static boolean isNullPointerConstant(Expr value) {
    if (value instanceof Expr.Null && value.type() instanceof PointerType pointer) {
      AddressSpace space = pointer.space();
      return pointer.pointee().type().isVoid()
          && (space == AddressSpace.PRIVATE || space == AddressSpace.GENERIC);
    }
    return ConstantEvaluator.integer(value).orElse(1) == 0;
  }

  static Expr integer(long value, ScalarType type, Span span) {
    return integer(BigInteger.valueOf(value), type, span);
  }

  static Expr integer(BigInteger value, ScalarType type, Span span) {
    return new Expr.IntegerConstant(type.wrap(value), type, span);
  }

  static Expr zero(Type type, Span span) {
    return convert(integer(0, ScalarType.INT, span), type);
  }

  /** Gives a value a place of its own, so that it can be used twice or taken apart. */
  static Place.Temporary materialize(Expr value) {
    return temporary(value.type(), Initializer.of(value), value.span());
  }

  static Place.Temporary temporary(Type type, Initializer initializer, Span span) {
    QualType placed = QualType.of(type).in(AddressSpace.PRIVATE);
    return new Place.Temporary(VariableSymbol.automatic("", placed, span), initializer, span);
  }

  private static Expr node(Expr.Conversion conversion, Expr operand, Type target) {
    return new Expr.Convert(conversion, operand, target, operand.span());
  }
}
