package org.cljptx.internal.backend.opt.maths;

import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Builds wrapping arithmetic on words of 64 bits, and on pairs of them as 128-bit integers. */
final class Words {
  static final int PAIR_BITS = 2 * Long.SIZE;

  final IrModule module;
  final IrBuilder builder;
  final Constants constants;
  final IrType word;
  final IrType pair;

  Words(IrModule module, IrBuilder builder) {
    this.module = module;
    this.builder = builder;
    this.constants = module.context().constants();
    this.word = module.context().types().i64();
    this.pair = module.context().types().integer(PAIR_BITS);
  }

  Value low(Value value) {
    return builder.cast(Opcode.TRUNC, value, word);
  }

  Value high(Value value) {
    return low(shiftRight(value, Long.SIZE));
  }

  Value widen(Value value) {
    return builder.cast(Opcode.ZEXT, value, pair);
  }

  Value join(Value high, Value low) {
    return or(shiftLeft(widen(high), Long.SIZE), widen(low));
  }

  Value fullProduct(Value a, Value b) {
    return multiply(widen(a), widen(b));
  }

  Value add(Value a, Value b) {
    return builder.binary(Opcode.ADD, a, b);
  }

  Value subtract(Value a, Value b) {
    return builder.binary(Opcode.SUB, a, b);
  }

  Value multiply(Value a, Value b) {
    return builder.binary(Opcode.MUL, a, b);
  }

  Value or(Value a, Value b) {
    return builder.binary(Opcode.OR, a, b);
  }

  Value shiftLeft(Value value, int count) {
    return builder.binary(Opcode.SHL, value, constants.integer(value.type(), count));
  }

  Value shiftRight(Value value, int count) {
    return builder.binary(Opcode.LSHR, value, constants.integer(value.type(), count));
  }

  /** The upper word of two that are shifted left together by less than 64. */
  Value funnelShift(Value high, Value low, Value count) {
    return builder.call(module.intrinsic(LlvmIntrinsic.FSHL, word), high, low, count);
  }

  Value leadingZeros(Value value) {
    return builder.call(module.intrinsic(LlvmIntrinsic.CTLZ, word), value, constants.bool(false));
  }

  Value isZero(Value value) {
    return builder.compare(IntPredicate.EQ, value, constants.zero(value.type()));
  }

  Value isNegative(Value value) {
    return builder.compare(IntPredicate.SLT, value, constants.zero(value.type()));
  }

  /** 1 if the condition holds, and else 0. */
  Value oneIf(Value condition) {
    return builder.cast(Opcode.ZEXT, condition, word);
  }

  Value negateIf(Value condition, Value value) {
    return builder.select(condition, subtract(constants.zero(value.type()), value), value);
  }

  Value magnitude(Value value) {
    return negateIf(isNegative(value), value);
  }
}
