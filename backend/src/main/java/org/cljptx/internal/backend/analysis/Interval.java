package org.cljptx.internal.backend.analysis;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;
import org.cljptx.internal.llvm.Value;

/**
 * Bounds on a scalar integer, read as signed, that follow from the instructions that compute it.
 */
public record Interval(BigInteger least, BigInteger greatest) {
  private static final int DEPTH = 6;

  public static Interval of(Value value) {
    return of(value, DEPTH);
  }

  public static Interval signed(int bits) {
    BigInteger greatest = unsigned(bits - 1).greatest;
    return new Interval(greatest.not(), greatest);
  }

  public static Interval unsigned(int bits) {
    return new Interval(BigInteger.ZERO, BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE));
  }

  public boolean contains(Interval other) {
    return least.compareTo(other.least) <= 0 && greatest.compareTo(other.greatest) >= 0;
  }

  private static Interval of(Value value, int depth) {
    BigInteger constant = value.asBigInteger();
    if (constant != null) {
      return new Interval(constant, constant);
    }
    Interval any = signed(value.type().integerWidth());
    Interval unwrapped = depth == 0 ? any : ofOperation(value, depth - 1, any);
    return any.contains(unwrapped) ? unwrapped : any;
  }

  private static Interval ofOperation(Value value, int depth, Interval any) {
    return switch (value.opcode()) {
      case SEXT, TRUNC -> of(value.operand(0), depth);
      case ZEXT -> of(value.operand(0), depth).asUnsigned(value.operand(0).type().integerWidth());
      case SELECT -> of(value.operand(1), depth).union(of(value.operand(2), depth));
      case ADD, SUB, MUL, AND, OR, XOR, SHL, LSHR, ASHR, UDIV, UREM, SREM ->
          ofBinary(value, of(value.operand(0), depth), of(value.operand(1), depth), any);
      default -> any;
    };
  }

  private static Interval ofBinary(Value value, Interval a, Interval b, Interval any) {
    int bits = value.type().integerWidth();
    boolean isCount = new Interval(BigInteger.ZERO, BigInteger.valueOf(bits - 1)).contains(b);
    return switch (value.opcode()) {
      case ADD -> a.corners(b, BigInteger::add);
      case SUB -> a.corners(b, BigInteger::subtract);
      case MUL -> a.corners(b, BigInteger::multiply);
      case AND -> upTo(a.asUnsigned(bits).greatest.min(b.asUnsigned(bits).greatest));
      case OR, XOR -> unsigned(a.union(b).asUnsigned(bits).greatest.bitLength());
      case SHL -> isCount ? a.corners(b, (x, n) -> x.shiftLeft(n.intValue())) : any;
      case ASHR -> isCount ? a.corners(b, Interval::shiftRight) : any;
      case LSHR -> isCount ? a.asUnsigned(bits).corners(b, Interval::shiftRight) : any;
      case UDIV -> upTo(a.asUnsigned(bits).greatest);
      case UREM -> upTo(b.asUnsigned(bits).greatest);
      case SREM -> signed(Math.max(b.least.bitLength(), b.greatest.bitLength()) + 1);
      default -> any;
    };
  }

  private static Interval upTo(BigInteger greatest) {
    return new Interval(BigInteger.ZERO, greatest);
  }

  private static BigInteger shiftRight(BigInteger value, BigInteger count) {
    return value.shiftRight(count.intValue());
  }

  private Interval asUnsigned(int bits) {
    return least.signum() >= 0 ? this : unsigned(bits);
  }

  private Interval union(Interval other) {
    return new Interval(least.min(other.least), greatest.max(other.greatest));
  }

  /** The results of an operation that is monotonic in each operand. */
  private Interval corners(Interval other, BinaryOperator<BigInteger> operation) {
    List<BigInteger> results =
        List.of(
            operation.apply(least, other.least),
            operation.apply(least, other.greatest),
            operation.apply(greatest, other.least),
            operation.apply(greatest, other.greatest));
    return new Interval(Collections.min(results), Collections.max(results));
  }
}
