package org.cljptx.internal.backend.opt.maths;

import static org.cljptx.internal.link.ir.Match.any;
import static org.cljptx.internal.link.ir.Match.commuted;
import static org.cljptx.internal.link.ir.Match.op;

import org.cljptx.internal.link.ir.Match;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Expands one division or remainder of 128-bit integers into multiplications by a reciprocal, after
 * Möller and Granlund, "Improved division by invariant integers" (2011).
 *
 * <p>The reciprocal takes no branch, so LLVM folds that of a constant and hoists that of a loop's
 * invariant.
 */
final class WideDivision {
  private static final Match VARIABLE = value -> !value.isConstant();
  private static final Match PRODUCT = op(Opcode.MUL, VARIABLE, VARIABLE);

  /** {@code a * b} or {@code a * b + c}, as in modular arithmetic. */
  private static final Match FULL_PRODUCT = PRODUCT.or(commuted(Opcode.ADD, PRODUCT, any()));

  private record Division(Value quotient, Value remainder) {}

  private interface Arm {
    Value buildBefore(Instruction next);
  }

  private final Words words;
  private final IrBuilder builder;
  private final Constants constants;
  private final Instruction operation;
  private final boolean wantsQuotient;

  WideDivision(Words words, Instruction operation) {
    this.words = words;
    this.builder = words.builder;
    this.constants = words.constants;
    this.operation = operation;
    this.wantsQuotient = operation.opcode() == Opcode.UDIV || operation.opcode() == Opcode.SDIV;
  }

  Value expand(Value dividend, Value divisor) {
    if (operation.opcode() == Opcode.UDIV || operation.opcode() == Opcode.UREM) {
      return unsigned(dividend, divisor);
    }
    Value sign = wantsQuotient ? builder.binary(Opcode.XOR, dividend, divisor) : dividend;
    Value magnitude = unsigned(words.magnitude(dividend), words.magnitude(divisor));
    return words.negateIf(words.isNegative(sign), magnitude);
  }

  private Value unsigned(Value dividend, Value divisor) {
    return FULL_PRODUCT.matches(operation.operand(0))
        ? longDivision(operation, dividend, divisor)
        : shortOrLongDivision(builder.freeze(dividend), builder.freeze(divisor));
  }

  /** Most other operands are wide only because a constant says {@code ULL}, and fit in a word. */
  private Value shortOrLongDivision(Value dividend, Value divisor) {
    Value fit = words.isZero(words.high(words.or(dividend, divisor)));
    Opcode opcode = wantsQuotient ? Opcode.UDIV : Opcode.UREM;
    return choose(
        operation,
        fit,
        next -> words.widen(builder.binary(opcode, words.low(dividend), words.low(divisor))),
        next -> longDivision(next, dividend, divisor));
  }

  /** Branches before {@code next} to one of two arms, and joins their values. */
  private Value choose(Instruction next, Value condition, Arm ifTrue, Arm ifFalse) {
    BasicBlock end = next.block();
    builder.positionAtEnd(end.splitOffHead(next));
    BasicBlock trueBlock = blockBefore(end);
    BasicBlock falseBlock = blockBefore(end);
    builder.branch(condition, trueBlock, falseBlock);
    Value trueValue = fill(trueBlock, ifTrue, end);
    Value falseValue = fill(falseBlock, ifFalse, end);

    builder.positionBefore(next);
    Phi result = builder.phi(words.pair);
    result.addIncoming(trueValue, trueBlock);
    result.addIncoming(falseValue, falseBlock);
    return result;
  }

  private Value fill(BasicBlock block, Arm arm, BasicBlock end) {
    builder.positionAtEnd(block);
    Instruction jump = builder.branch(end);
    builder.positionBefore(jump);
    return arm.buildBefore(jump);
  }

  private static BasicBlock blockBefore(BasicBlock next) {
    BasicBlock block = next.function().appendBlock("divide");
    block.moveBefore(next);
    return block;
  }

  /**
   * Shifts both operands until the divisor's leading word has its top bit set, and divides by that
   * word. If the divisor has a second word, this gives an estimate.
   */
  private Value longDivision(Instruction next, Value dividend, Value divisor) {
    Value zero = constants.i64(0);
    Value isOneWord = words.isZero(words.high(divisor));
    Value leading = builder.select(isOneWord, words.low(divisor), words.high(divisor));
    Value trailing = builder.select(isOneWord, zero, words.low(divisor));
    Value shift = words.leadingZeros(leading);
    Value d = words.funnelShift(leading, trailing, shift);
    Value v = reciprocal(d);

    Value n2 = words.funnelShift(zero, words.high(dividend), shift);
    Value n1 = words.funnelShift(words.high(dividend), words.low(dividend), shift);
    Value n0 = builder.binary(Opcode.SHL, words.low(dividend), shift);
    Division upper = divideTwoWords(n2, n1, d, v);
    Arm secondStep =
        unused -> {
          Division lower = divideTwoWords(upper.remainder(), n0, d, v);
          return wantsQuotient
              ? words.join(upper.quotient(), lower.quotient())
              : words.widen(builder.binary(Opcode.LSHR, lower.remainder(), shift));
        };
    return choose(
        next, isOneWord, secondStep, unused -> correct(upper.quotient(), dividend, divisor));
  }

  /** The estimate is right or one too large; one less than it cannot make the product overflow. */
  private Value correct(Value estimate, Value dividend, Value divisor) {
    Value quotient = words.subtract(estimate, words.oneIf(builder.not(words.isZero(estimate))));
    Value remainder = words.subtract(dividend, words.multiply(words.widen(quotient), divisor));
    Division exact = reduceOnce(new Division(quotient, remainder), divisor);
    return wantsQuotient ? words.widen(exact.quotient()) : exact.remainder();
  }

  /**
   * The paper's algorithm 4: {@code high} is less than {@code d}, whose reciprocal is {@code v}.
   */
  private Division divideTwoWords(Value high, Value low, Value d, Value v) {
    Value estimate = words.add(words.fullProduct(v, high), words.join(high, low));
    Value quotient = words.add(words.high(estimate), constants.i64(1));
    Value remainder = words.subtract(low, words.multiply(quotient, d));
    Value isOver = builder.compare(IntPredicate.UGT, remainder, words.low(estimate));
    return reduceOnce(
        new Division(
            words.subtract(quotient, words.oneIf(isOver)),
            builder.select(isOver, words.add(remainder, d), remainder)),
        d);
  }

  private Division reduceOnce(Division division, Value divisor) {
    Value remainder = division.remainder();
    Value isShort = builder.compare(IntPredicate.UGE, remainder, divisor);
    return new Division(
        words.add(division.quotient(), words.oneIf(isShort)),
        builder.select(isShort, words.subtract(remainder, divisor), remainder));
  }

  /**
   * ⌊(2¹²⁸ − 1) / d⌋ − 2⁶⁴, for a {@code d} whose top bit is set. The paper's algorithm 2: Newton's
   * iteration takes 11 bits to 21, 34 and 64, and a last step rounds down.
   */
  private Value reciprocal(Value d) {
    IrType i32 = builder.context().types().i32();
    Value one = constants.i64(1);
    Value d9 = builder.cast(Opcode.TRUNC, words.shiftRight(d, 55), i32);
    Value seed = builder.binary(Opcode.UDIV, constants.i32((1 << 19) - 3 * (1 << 8)), d9);
    Value v0 = builder.cast(Opcode.ZEXT, seed, words.word);

    Value d40 = words.add(words.shiftRight(d, 24), one);
    Value excess = words.shiftRight(words.multiply(words.multiply(v0, v0), d40), 40);
    Value v1 = words.subtract(words.subtract(words.shiftLeft(v0, 11), excess), one);

    Value error1 = words.subtract(constants.i64(1L << 60), words.multiply(v1, d40));
    Value v2 = words.add(words.shiftLeft(v1, 13), words.shiftRight(words.multiply(v1, error1), 47));

    Value d0 = builder.binary(Opcode.AND, d, one);
    Value d63 = words.add(words.shiftRight(d, 1), d0);
    Value error2 =
        words.subtract(words.multiply(words.shiftRight(v2, 1), d0), words.multiply(v2, d63));
    Value step = words.shiftRight(words.high(words.fullProduct(v2, error2)), 1);
    Value v3 = words.add(words.shiftLeft(v2, 31), step);

    return words.subtract(v3, words.high(words.add(words.fullProduct(v3, d), words.join(d, d))));
  }
}
