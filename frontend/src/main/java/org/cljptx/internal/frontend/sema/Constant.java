package org.cljptx.internal.frontend.sema;

import java.math.BigInteger;
import java.util.List;
import org.cljptx.internal.frontend.typed.StaticData;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.PointerType;
import org.jspecify.annotations.Nullable;

/** A value known at compile time. Its type is that of the expression it came from. */
sealed interface Constant {
  /** An integer in the range of its type; also the bits of a sampler. */
  record Int(BigInteger value) implements Constant {
    Int(long value) {
      this(BigInteger.valueOf(value));
    }
  }

  record FloatingPoint(double value) implements Constant {}

  record Lanes(List<Constant> lanes) implements Constant {}

  /** A pointer into a variable or, with no base, a plain number such as null. */
  record Address(@Nullable VariableSymbol base, long offset) implements Constant {
    Address plus(long bytes) {
      return new Address(base, offset + bytes);
    }
  }

  /**
   * A 64-bit integer that is the address of a variable, as a pointer of {@code type} holds it. Only
   * the loader knows its value.
   */
  record AddressBits(Address address, PointerType type) implements Constant {
    AddressBits plus(BigInteger bytes) {
      return new AddressBits(address.plus(bytes.longValue()), type);
    }
  }

  /** A struct or union, which starts at {@code offset} in {@code data}. */
  record Aggregate(StaticData data, long offset) implements Constant {}

  /** Whether a scalar or a pointer differs from zero. */
  default boolean isTrue() {
    if (this instanceof Int integer) {
      return integer.value().signum() != 0;
    }
    if (this instanceof FloatingPoint number) {
      return number.value() != 0;
    }
    return this instanceof Address address && (address.base() != null || address.offset() != 0);
  }

  static Int of(boolean truth) {
    return new Int(truth ? 1 : 0);
  }
}
