package org.cljptx.internal.frontend.sema;

import java.math.BigInteger;
import java.util.Objects;
import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * The operations on an address that was cast to an integer. A loader can only add a constant to an
 * address, so any result that is neither such a sum nor a plain number is null.
 */
final class AddressIntegers {
  private AddressIntegers() {}

  /** Whether a type is an integer with just the room for an address. */
  static boolean fit(Type type) {
    return type instanceof ScalarType && type.isInteger() && type.size() == PointerType.SIZE;
  }

  static Constant of(Constant.Address address, PointerType type) {
    return address.base() == null
        ? new Constant.Int(ScalarType.ULONG.wrap(BigInteger.valueOf(address.offset())))
        : new Constant.AddressBits(address, type);
  }

  static @Nullable Constant convert(Constant.AddressBits bits, Type to) {
    if (to instanceof PointerType pointer) {
      return inOneSpace(pointer, bits.type()) ? bits.address() : null;
    }
    return fit(to) ? bits : null;
  }

  static @Nullable Constant binary(
      BinaryOperator operator, Constant left, Constant right, ScalarType type) {
    if (operator == BinaryOperator.ADD) {
      return left instanceof Constant.AddressBits ? sum(left, right) : sum(right, left);
    }
    if (operator != BinaryOperator.SUBTRACT || !(left instanceof Constant.AddressBits minuend)) {
      return null;
    }
    if (right instanceof Constant.AddressBits subtrahend) {
      Constant.Address end = minuend.address();
      Constant.Address start = subtrahend.address();
      return Objects.equals(end.base(), start.base())
              && inOneSpace(minuend.type(), subtrahend.type())
          ? new Constant.Int(type.wrap(BigInteger.valueOf(end.offset() - start.offset())))
          : null;
    }
    return minuend.plus(ConstantArithmetic.integerOf(right).negate());
  }

  private static @Nullable Constant sum(Constant address, Constant addend) {
    return address instanceof Constant.AddressBits bits && addend instanceof Constant.Int bytes
        ? bits.plus(bytes.value())
        : null;
  }

  /** One variable has another address in the generic space than in its own. */
  private static boolean inOneSpace(PointerType first, PointerType second) {
    return first.pointee().space() == second.pointee().space();
  }
}
