package org.cljptx.internal.frontend.codegen;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.ast.UnaryOperator;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.FloatPredicate;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** The operators, applied to operands that have been evaluated. */
final class Arithmetic {
  private final IrBuilder builder;
  private final Constants constants;
  private final TypeLowering types;
  private final FloatingPoint floatingPoint;
  private final Bfloats bfloats;
  private final CheckMarks marks;

  Arithmetic(ModuleContext module) {
    builder = module.builder;
    constants = module.constants;
    types = module.types;
    floatingPoint = module.floatingPoint;
    bfloats = new Bfloats(module);
    marks = module.marks;
  }

  Value unary(Expr.Unary unary, Value operand) {
    if (unary.operator() == UnaryOperator.COMPLEMENT) {
      return builder.not(operand);
    }
    if (laneOf(unary.type()) == ScalarType.BFLOAT16) {
      return bfloats.negate(operand);
    }
    return laneOf(unary.type()).isFloating()
        ? floatingPoint.arithmetic(builder.negateFloat(operand), false)
        : builder.binary(Opcode.SUB, constants.zero(operand.type()), operand, wrap(unary.type()));
  }

  Value binary(Expr.Binary binary, Value left, Value right) {
    ScalarType lane = laneOf(binary.type());
    if (lane.isFloating()) {
      return floatingPoint(binary, left, right);
    }
    boolean isSigned = lane.isSigned();
    return switch (binary.operator()) {
      case ADD -> builder.binary(Opcode.ADD, left, right, wrap(binary.type()));
      case SUBTRACT -> builder.binary(Opcode.SUB, left, right, wrap(binary.type()));
      case MULTIPLY -> builder.binary(Opcode.MUL, left, right, wrap(binary.type()));
      case DIVIDE -> divide(isSigned ? Opcode.SDIV : Opcode.UDIV, left, right);
      case REMAINDER -> divide(isSigned ? Opcode.SREM : Opcode.UREM, left, right);
      case SHIFT_LEFT -> shift(Opcode.SHL, left, right, lane);
      case SHIFT_RIGHT -> shift(isSigned ? Opcode.ASHR : Opcode.LSHR, left, right, lane);
      case BIT_AND -> builder.binary(Opcode.AND, left, right);
      case BIT_XOR -> builder.binary(Opcode.XOR, left, right);
      case BIT_OR -> builder.binary(Opcode.OR, left, right);
      default -> throw unexpected(binary.operator());
    };
  }

  /** Compares two values of a type, and gives an {@code i1} for each lane. */
  Value compare(BinaryOperator operator, Type type, Value left, Value right) {
    ScalarType lane = type.laneType();
    if (lane == ScalarType.BFLOAT16) {
      return compare(operator, ScalarType.FLOAT, bfloats.widen(left), bfloats.widen(right));
    }
    if (lane != null && lane.isFloating()) {
      return floatingPoint.choice(builder.compare(floatPredicate(operator), left, right));
    }
    return builder.compare(intPredicate(operator, lane != null && lane.isSigned()), left, right);
  }

  Value offset(PointerType type, Value pointer, Value index) {
    IrType pointee = types.inMemory(type.pointee().type());
    return builder.elementAddress(pointee, pointer, List.of(index), true);
  }

  Value difference(PointerType type, Value left, Value right) {
    IrType integer = types.value(ScalarType.LONG);
    Value bytes =
        builder.binary(
            Opcode.SUB,
            builder.cast(Opcode.PTR_TO_INT, left, integer),
            builder.cast(Opcode.PTR_TO_INT, right, integer));
    long size = type.pointee().type().size();
    return size == 1 ? bytes : builder.exactSignedDivide(bytes, constants.i64(size));
  }

  private Value floatingPoint(Expr.Binary binary, Value left, Value right) {
    Opcode opcode =
        switch (binary.operator()) {
          case ADD -> Opcode.FADD;
          case SUBTRACT -> Opcode.FSUB;
          case MULTIPLY -> Opcode.FMUL;
          case DIVIDE -> Opcode.FDIV;
          default -> throw unexpected(binary.operator());
        };
    if (laneOf(binary.type()) == ScalarType.BFLOAT16) {
      return bfloats.binary(opcode, binary.type(), left, right);
    }
    Value result = builder.binary(opcode, left, right);
    if (opcode == Opcode.FDIV) {
      floatingPoint.limitDivisionAccuracy(result, laneOf(binary.type()));
    }
    return floatingPoint.arithmetic(result, binary.mayContract());
  }

  /**
   * Divides by one in place of zero. OpenCL C gives that an unspecified value, whereas LLVM would
   * conclude that the divisor is not zero, and drop the program's own later test of it.
   */
  private Value divide(Opcode opcode, Value dividend, Value divisor) {
    marks.divisor(divisor);
    IrType type = divisor.type();
    Value isZero = builder.compare(IntPredicate.EQ, divisor, constants.zero(type));
    Value safeDivisor = builder.select(isZero, constants.integer(type, 1), divisor);
    Value result = builder.binary(opcode, dividend, safeDivisor);
    // Constants whose quotient overflows fold to poison.
    return result.isUndefined() ? constants.zero(type) : result;
  }

  private Value shift(Opcode opcode, Value value, Value count, ScalarType lane) {
    Value mask = constants.integer(count.type(), lane.bits() - 1);
    return builder.binary(opcode, value, builder.binary(Opcode.AND, count, mask));
  }

  /** Only signed scalars are assumed not to overflow: programs expect vectors to wrap. */
  private static IrBuilder.Wrap wrap(Type type) {
    return type instanceof ScalarType scalar && scalar.isSigned()
        ? IrBuilder.Wrap.NO_SIGNED_WRAP
        : IrBuilder.Wrap.MAY_WRAP;
  }

  private static FloatPredicate floatPredicate(BinaryOperator operator) {
    return switch (operator) {
      case LESS -> FloatPredicate.OLT;
      case GREATER -> FloatPredicate.OGT;
      case LESS_EQUAL -> FloatPredicate.OLE;
      case GREATER_EQUAL -> FloatPredicate.OGE;
      case EQUAL -> FloatPredicate.OEQ;
      case NOT_EQUAL -> FloatPredicate.UNE;
      default -> throw unexpected(operator);
    };
  }

  private static IntPredicate intPredicate(BinaryOperator operator, boolean isSigned) {
    return switch (operator) {
      case LESS -> isSigned ? IntPredicate.SLT : IntPredicate.ULT;
      case GREATER -> isSigned ? IntPredicate.SGT : IntPredicate.UGT;
      case LESS_EQUAL -> isSigned ? IntPredicate.SLE : IntPredicate.ULE;
      case GREATER_EQUAL -> isSigned ? IntPredicate.SGE : IntPredicate.UGE;
      case EQUAL -> IntPredicate.EQ;
      case NOT_EQUAL -> IntPredicate.NE;
      default -> throw unexpected(operator);
    };
  }

  private static ScalarType laneOf(Type type) {
    return requireNonNull(type.laneType());
  }

  private static IllegalArgumentException unexpected(BinaryOperator operator) {
    return new IllegalArgumentException("unexpected operator " + operator);
  }
}
