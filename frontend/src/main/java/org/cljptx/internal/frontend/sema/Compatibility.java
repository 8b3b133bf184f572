package org.cljptx.internal.frontend.sema;

import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;

/** How well a value converts implicitly to a type, from best to worst. */
enum Compatibility {
  IDENTICAL(Rank.EXACT),
  /** A pointer gains qualifiers, or becomes generic. */
  WIDER_POINTER(Rank.EXACT),
  PROMOTION(Rank.PROMOTION),
  CONVERSION(Rank.CONVERSION),
  SPLAT(Rank.SPLAT),
  LOSES_QUALIFIERS(Rank.DUBIOUS),
  OTHER_SIGN(Rank.DUBIOUS),
  OTHER_POINTEE(Rank.DUBIOUS),
  INTEGER_AND_POINTER(Rank.NONE),
  VARIABLE_SAMPLER(Rank.NONE),
  OTHER_SPACE(Rank.NONE),
  OTHER_NESTED_SPACE(Rank.NONE),
  INCOMPATIBLE(Rank.NONE);

  /** The order in which overload resolution prefers conversions. */
  enum Rank {
    EXACT,

    PROMOTION,
    CONVERSION,
    SPLAT,
    DUBIOUS,
    NONE
  }

  private final Rank rank;

  Compatibility(Rank rank) {
    this.rank = rank;
  }

  Rank rank() {
    return rank;
  }

  static Compatibility of(Expr value, Type target, LanguageOptions options) {
    Type source = value.type();
    if (source.equals(target)) {
      return IDENTICAL;
    }
    if (target instanceof PointerType && Conversions.isNullPointerConstant(value)) {
      return CONVERSION;
    }
    if (source instanceof PointerType from) {
      if (target instanceof PointerType to) {
        return options.toleratesVersion12() && PrivatePointers.mayBePrivate(from)
            ? ofPointees(PrivatePointers.widen(from.pointee()), PrivatePointers.widen(to.pointee()))
            : ofPointees(from.pointee(), to.pointee());
      }
      if (target == ScalarType.BOOL) {
        return CONVERSION;
      }
      return target.isInteger() ? INTEGER_AND_POINTER : INCOMPATIBLE;
    }
    return source instanceof ScalarType scalar ? ofScalar(value, scalar, target) : INCOMPATIBLE;
  }

  private static Compatibility ofScalar(Expr value, ScalarType source, Type target) {
    if (target instanceof ScalarType) {
      Type promoted =
          switch (source) {
            case BFLOAT16 -> ScalarType.FLOAT;
            case FLOAT -> ScalarType.DOUBLE;
            default -> Conversions.promoted(source);
          };
      return target == promoted ? PROMOTION : CONVERSION;
    }
    if (target instanceof VectorType) {
      return SPLAT;
    }
    if (!source.isInteger()) {
      return INCOMPATIBLE;
    }
    if (target == SpecialType.SAMPLER) {
      return ConstantEvaluator.integer(value).isPresent() ? CONVERSION : VARIABLE_SAMPLER;
    }
    if (target == SpecialType.EVENT) {
      return Conversions.isNullPointerConstant(value) ? CONVERSION : INCOMPATIBLE;
    }
    return target instanceof PointerType ? INTEGER_AND_POINTER : INCOMPATIBLE;
  }

  private static Compatibility ofPointees(QualType from, QualType to) {
    if (!to.space().contains(from.space())) {
      return OTHER_SPACE;
    }
    boolean isSame = areAlike(from.type(), to.type());
    if (!isSame && !from.type().isVoid() && !to.type().isVoid()) {
      return ofDistinctPointees(from.type(), to.type());
    }
    boolean keepsConst = to.isConst() || !from.isConst() || to.space() == AddressSpace.CONSTANT;
    if (!keepsConst || (from.isVolatile() && !to.isVolatile())) {
      return LOSES_QUALIFIERS;
    }
    return isSame ? WIDER_POINTER : CONVERSION;
  }

  private static Compatibility ofDistinctPointees(Type from, Type to) {
    if (from instanceof PointerType inner && to instanceof PointerType wanted) {
      return inner.space().number() == wanted.space().number()
          ? ofDistinctPointees(inner.pointee().type(), wanted.pointee().type())
          : OTHER_NESTED_SPACE;
    }
    boolean onlySignDiffers = from.isInteger() && to.isInteger() && from.size() == to.size();
    return onlySignDiffers && !from.equals(to) ? OTHER_SIGN : OTHER_POINTEE;
  }

  /** Whether types are compatible in C's sense: the same, but for an array length left out. */
  static boolean areAlike(Type first, Type second) {
    if (first instanceof ArrayType a && second instanceof ArrayType b) {
      return (a.length() == b.length() || !a.isComplete() || !b.isComplete())
          && areAlike(a.element().type(), b.element().type());
    }
    return first.equals(second);
  }
}
