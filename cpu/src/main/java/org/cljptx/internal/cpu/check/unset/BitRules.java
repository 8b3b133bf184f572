package org.cljptx.internal.cpu.check.unset;

import org.cljptx.internal.cpu.lower.Lowering;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * The shadows of integer operations, which are exact wherever programs pack and mask bits. A carry
 * out of an unset bit is ignored, as sums also serve to put fields side by side.
 */
final class BitRules {
  private final IrBuilder builder;
  private final ShadowBuilder shadows;
  private final Constants constants;

  BitRules(Lowering lowering, ShadowBuilder shadows) {
    this.builder = lowering.builder();
    this.shadows = shadows;
    this.constants = lowering.module().context().constants();
  }

  /** The bits of {@code x opcode y}, where {@code a} and {@code b} are those of the operands. */
  Value binary(Opcode opcode, Value x, Value a, Value y, Value b) {
    return switch (opcode) {
      case AND -> unlessDecided(x, a, y, b);
      case OR -> unlessDecided(builder.not(x), a, builder.not(y), b);
      case MUL -> shadows.or(upwards(shadows.and(a, b)), shadows.or(scaled(a, y), scaled(b, x)));
      case SHL, LSHR, ASHR ->
          shadows.or(
              a.isZero() ? a : builder.binary(opcode, a, y),
              builder.resizeInteger(shadows.lanes(b), b.type(), true));
      default -> shadows.or(a, b);
    };
  }

  /** A comparison is set if the set bits decide it. */
  Value compare(IntPredicate predicate, Value x, Value a, Value y, Value b) {
    Value either = shadows.or(a, b);
    if (predicate == IntPredicate.EQ || predicate == IntPredicate.NE) {
      Value differences = shadows.and(builder.binary(Opcode.XOR, x, y), builder.not(either));
      return shadows.and(shadows.lanes(either), builder.not(shadows.lanes(differences)));
    } else if (!y.isConstant()) {
      return shadows.lanes(either);
    }
    // The two extremes of x. An unset sign bit counts the other way round.
    IrType type = x.type();
    Value sign = constants.zero(type);
    if (predicate.compareTo(IntPredicate.SGT) >= 0) {
      Value top = constants.integer(type, type.scalar().integerWidth() - 1);
      sign = shadows.and(a, builder.binary(Opcode.SHL, constants.integer(type, 1), top));
    }
    Value least = shadows.or(shadows.and(x, builder.not(a)), sign);
    Value greatest = builder.binary(Opcode.XOR, least, a);
    return builder.binary(
        Opcode.XOR, builder.compare(predicate, least, y), builder.compare(predicate, greatest, y));
  }

  /** Of an and, which a set zero decides. */
  private Value unlessDecided(Value x, Value a, Value y, Value b) {
    return shadows.or(shadows.and(a, shadows.or(y, b)), shadows.and(b, x));
  }

  /** A power of two shifts the unset bits, zero clears them, and other factors also spread them. */
  private Value scaled(Value bits, Value factor) {
    if (bits.isZero()) {
      return bits;
    }
    Value lowest = shadows.and(factor, negate(factor));
    Value shifted = builder.binary(Opcode.MUL, bits, lowest);
    return builder.select(
        builder.compare(IntPredicate.EQ, factor, lowest), shifted, upwards(shifted));
  }

  /** Ones from the lowest one up. */
  private Value upwards(Value bits) {
    return shadows.or(bits, negate(bits));
  }

  private Value negate(Value value) {
    return builder.binary(Opcode.SUB, constants.zero(value.type()), value);
  }
}
