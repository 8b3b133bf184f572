package org.cljptx.internal.cpu.check.unset;

import java.util.Collections;
import java.util.List;
import org.cljptx.internal.cpu.lower.Lowering;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Builds the arithmetic of shadows, and leaves out what constants make needless. */
final class ShadowBuilder {
  private final IrBuilder builder;
  private final IrTypes types;
  private final Constants constants;
  private final DataLayout layout;

  ShadowBuilder(Lowering lowering) {
    builder = lowering.builder();
    types = lowering.module().context().types();
    constants = lowering.module().context().constants();
    layout = lowering.module().dataLayout();
  }

  static boolean isAggregate(IrType type) {
    return type.kind() == IrType.Kind.STRUCT || type.kind() == IrType.Kind.ARRAY;
  }

  /** The type with integers in place of all scalars, which has the same layout. */
  IrType typeFor(IrType type) {
    return switch (type.kind()) {
      case INTEGER -> type;
      case VECTOR -> type.withScalar(typeFor(type.element()));
      case ARRAY -> types.array(typeFor(type.element()), type.arrayLength());
      case STRUCT ->
          types.struct(type.fields().stream().map(this::typeFor).toList(), type.isPackedStruct());
      default -> types.integer((int) layout.storeSizeOf(type) * Byte.SIZE);
    };
  }

  Shadow clean(IrType type) {
    return new Shadow(constants.zero(typeFor(type)), constants.i64(0));
  }

  Shadow unset(IrType type, Value source) {
    return new Shadow(ones(typeFor(type)), source);
  }

  /** A value that stands in until the real one exists. */
  Instruction placeholder(IrType type) {
    return (Instruction) builder.freeze(constants.zero(type));
  }

  /** An {@code i1}: whether any bit is unset. */
  Value any(Value bits) {
    IrType type = bits.type();
    if (bits.isZero()) {
      return constants.bool(false);
    } else if (isAggregate(type)) {
      Value any = constants.bool(false);
      long members = type.kind() == IrType.Kind.ARRAY ? type.arrayLength() : type.fields().size();
      for (int i = 0; i < members; i++) {
        any = or(any, any(builder.extractValue(bits, i)));
      }
      return any;
    }
    Value lanes = lanes(bits);
    return type.isVector()
        ? lanes(builder.cast(Opcode.BIT_CAST, lanes, types.integer(type.vectorLength())))
        : lanes;
  }

  /** An {@code i1} for each lane: whether it has an unset bit. */
  Value lanes(Value bits) {
    if (bits.type().scalar().isInteger(1)) {
      return bits;
    }
    return bits.opcode() == Opcode.SEXT
        ? lanes(bits.operand(0))
        : builder.compare(IntPredicate.NE, bits, constants.zero(bits.type()));
  }

  /**
   * The shadow of a result that depends on all bits of its operands; lane by lane, for those that
   * are vectors of its length.
   */
  Shadow blend(IrType result, List<Shadow> operands) {
    IrType type = typeFor(result);
    Value whole = constants.bool(false);
    Value lanes = constants.zero(type.withScalar(types.i1()));
    for (Shadow operand : operands) {
      IrType own = operand.bits().type();
      if (type.isVector() && own.isVector() && own.vectorLength() == type.vectorLength()) {
        lanes = or(lanes, lanes(operand.bits()));
      } else {
        whole = or(whole, any(operand.bits()));
      }
    }
    if (isAggregate(type)) {
      return new Shadow(builder.select(whole, ones(type), constants.zero(type)), source(operands));
    }
    lanes = or(lanes, type.isVector() ? builder.splat(type.vectorLength(), whole) : whole);
    return new Shadow(builder.resizeInteger(lanes, type, true), source(operands));
  }

  /** A shadow that is wholly unset where {@code cause} has an unset bit, and else as it was. */
  Shadow spoil(Shadow shadow, Shadow cause) {
    if (cause.isClean()) {
      return shadow;
    }
    IrType type = shadow.bits().type();
    Value bits =
        isAggregate(type)
            ? builder.select(any(cause.bits()), ones(type), shadow.bits())
            : or(shadow.bits(), blend(type, List.of(cause)).bits());
    return new Shadow(bits, source(List.of(shadow, cause)));
  }

  /** The source of the last operand that has an unset bit. */
  Value source(List<Shadow> operands) {
    Value source = null;
    for (Shadow operand : operands) {
      if (!operand.isClean()) {
        source =
            source == null || source.equals(operand.source())
                ? operand.source()
                : builder.select(any(operand.bits()), operand.source(), source);
      }
    }
    return source == null ? constants.i64(0) : source;
  }

  Value or(Value left, Value right) {
    return left.isZero() ? right : right.isZero() ? left : builder.binary(Opcode.OR, left, right);
  }

  Value and(Value left, Value right) {
    return left.isZero() ? left : right.isZero() ? right : builder.binary(Opcode.AND, left, right);
  }

  private Value ones(IrType type) {
    return switch (type.kind()) {
      case STRUCT -> constants.struct(type, type.fields().stream().map(this::ones).toList());
      case ARRAY ->
          constants.array(
              type.element(), Collections.nCopies((int) type.arrayLength(), ones(type.element())));
      default -> constants.allOnes(type);
    };
  }
}
