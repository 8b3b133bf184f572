package org.cljptx.internal.backend.opt.maths;

import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.FloatPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Converts between 128-bit integers and floating point, by the conversions of 64 bits. */
final class WideConversions {
  private static final int FLOAT_FRACTION_BITS = 23;

  private final Words words;
  private final IrBuilder builder;
  private final Constants constants;
  private final IrTypes types;

  WideConversions(Words words) {
    this.words = words;
    this.builder = words.builder;
    this.constants = words.constants;
    this.types = builder.context().types();
  }

  Value expand(Opcode conversion, Value operand, IrType result) {
    return switch (conversion) {
      case UI_TO_FP -> fromUnsigned(operand, result);
      case SI_TO_FP -> {
        Value magnitude = fromUnsigned(words.magnitude(operand), result);
        yield builder.select(words.isNegative(operand), builder.negateFloat(magnitude), magnitude);
      }
      case FP_TO_UI -> toUnsigned(withoutHalf(operand));
      case FP_TO_SI -> toSigned(withoutHalf(operand));
      default -> throw new IllegalArgumentException("not a conversion: " + conversion);
    };
  }

  /**
   * Converts the leading 64 bits and scales them. The lowest of those is set if any bit below is,
   * so the one rounding is right. A float holds exactly every integer in the range of a half.
   */
  private Value fromUnsigned(Value value, IrType result) {
    IrType type = withoutHalf(result);
    Value zeros = words.leadingZeros(words.high(value));
    Value shifted = builder.binary(Opcode.SHL, value, words.widen(zeros));
    Value sticky = words.oneIf(builder.not(words.isZero(words.low(shifted))));
    Value leading = builder.cast(Opcode.UI_TO_FP, words.or(words.high(shifted), sticky), type);
    Value scale = powerOfTwo(words.subtract(constants.i64(Long.SIZE), zeros));
    return builder.resizeFloat(
        builder.binary(Opcode.FMUL, leading, builder.resizeFloat(scale, type)), result);
  }

  private Value powerOfTwo(Value exponent) {
    Value biased = words.add(exponent, constants.i64(Float.MAX_EXPONENT));
    Value bits =
        builder.cast(Opcode.TRUNC, words.shiftLeft(biased, FLOAT_FRACTION_BITS), types.i32());
    return builder.cast(Opcode.BIT_CAST, bits, types.f32());
  }

  private Value toSigned(Value value) {
    Value isNegative = builder.compare(FloatPredicate.OLT, value, constants.zero(value.type()));
    Value magnitude = builder.call(words.module.intrinsic(LlvmIntrinsic.FABS, value.type()), value);
    return words.negateIf(isNegative, toUnsigned(magnitude));
  }

  /** Each step is exact, as both words hold digits of the one significand. */
  private Value toUnsigned(Value value) {
    Value high = toWord(scale(value, 0x1p-64));
    Value highPart = scale(builder.cast(Opcode.UI_TO_FP, high, value.type()), 0x1p64);
    return words.join(high, toWord(builder.binary(Opcode.FSUB, value, highPart)));
  }

  private Value toWord(Value value) {
    return builder.freeze(builder.cast(Opcode.FP_TO_UI, value, words.word));
  }

  private Value scale(Value value, double factor) {
    return builder.binary(Opcode.FMUL, value, constants.floatingPoint(value.type(), factor));
  }

  private Value withoutHalf(Value value) {
    return builder.resizeFloat(value, withoutHalf(value.type()));
  }

  private IrType withoutHalf(IrType type) {
    return type.equals(types.f16()) ? types.f32() : type;
  }
}
