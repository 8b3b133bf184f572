package org.cljptx.internal.backend.explain;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** Does integer and address arithmetic for all lanes of a warp. */
final class LaneArithmetic {
  private LaneArithmetic() {}

  /** The result before it wraps to its type, or null if the operation is of another kind. */
  static @Nullable Lanes compute(Value operation, List<Lanes> operands, DataLayout layout) {
    Lanes first = operands.get(0);
    int bits = bitsOf(operation.operand(0).type());
    return switch (operation.opcode()) {
      case TRUNC, SEXT, FREEZE, PTR_TO_INT, INT_TO_PTR, ADDR_SPACE_CAST -> first;
      case ZEXT -> first.unsigned(bits);
      case SELECT -> Lanes.of(lane -> operands.get(first.get(lane) != 0 ? 1 : 2).get(lane));
      case GET_ELEMENT_PTR -> element(operation, operands, layout);
      case ICMP -> {
        IntPredicate predicate = ((Instruction) operation).intPredicate();
        yield first.with(operands.get(1), (a, b) -> holds(predicate, a, b) ? 1 : 0);
      }
      case CALL -> call((Call) operation, operands);
      default ->
          operands.size() == 2 ? binary(operation.opcode(), first, operands.get(1), bits) : null;
    };
  }

  static int bitsOf(IrType type) {
    return type.isInteger() ? type.integerWidth() : Long.SIZE;
  }

  private static @Nullable Lanes binary(Opcode opcode, Lanes left, Lanes right, int bits) {
    boolean divides = right.mask() == -1;
    boolean shifts =
        IntStream.range(0, Lanes.COUNT).allMatch(i -> Long.compareUnsigned(right.get(i), bits) < 0);
    return switch (opcode) {
      case ADD -> left.with(right, Long::sum);
      case SUB -> left.with(right, (a, b) -> a - b);
      case MUL -> left.with(right, (a, b) -> a * b);
      case AND -> left.with(right, (a, b) -> a & b);
      case OR -> left.with(right, (a, b) -> a | b);
      case XOR -> left.with(right, (a, b) -> a ^ b);
      case SHL -> shifts ? left.with(right, (a, b) -> a << b) : null;
      case ASHR -> shifts ? left.with(right, (a, b) -> a >> b) : null;
      case LSHR -> shifts ? left.unsigned(bits).with(right, (a, b) -> a >>> b) : null;
      case SDIV -> divides ? left.with(right, (a, b) -> a / b) : null;
      case SREM -> divides ? left.with(right, (a, b) -> a % b) : null;
      case UDIV ->
          divides ? left.unsigned(bits).with(right.unsigned(bits), Long::divideUnsigned) : null;
      case UREM ->
          divides ? left.unsigned(bits).with(right.unsigned(bits), Long::remainderUnsigned) : null;
      default -> null;
    };
  }

  /** Sign extension keeps the unsigned order too. */
  private static boolean holds(IntPredicate predicate, long left, long right) {
    return switch (predicate) {
      case EQ -> left == right;
      case NE -> left != right;
      case SLT -> left < right;
      case SLE -> left <= right;
      case SGT -> left > right;
      case SGE -> left >= right;
      case ULT -> Long.compareUnsigned(left, right) < 0;
      case ULE -> Long.compareUnsigned(left, right) <= 0;
      case UGT -> Long.compareUnsigned(left, right) > 0;
      case UGE -> Long.compareUnsigned(left, right) >= 0;
    };
  }

  private static Lanes element(Value address, List<Lanes> operands, DataLayout layout) {
    Lanes sum = operands.get(0);
    IrType type = address.sourceElementType();
    for (int i = 1; i < operands.size(); i++) {
      Lanes index = operands.get(i);
      if (i > 1 && type.kind() == IrType.Kind.STRUCT) {
        int field = (int) index.get(0);
        sum = sum.with(Lanes.all(layout.offsetOf(type, field)), Long::sum);
        type = type.fields().get(field);
      } else {
        type = i > 1 ? type.element() : type;
        long size = layout.sizeOf(type);
        sum = sum.with(index, (base, count) -> base + count * size);
      }
    }
    return sum;
  }

  private static @Nullable Lanes call(Call call, List<Lanes> arguments) {
    Lanes first = arguments.get(0);
    Optional<PseudoOp> pseudo =
        call.callee() instanceof IrFunction callee ? PseudoOp.of(callee) : Optional.empty();
    if (Effects.OPAQUE.isCalledBy(call) || pseudo.equals(Optional.of(PseudoOp.OPAQUE_COPY))) {
      return first;
    }
    if (pseudo.equals(Optional.of(PseudoOp.WIDE_PRODUCT))) {
      return first.with(Lanes.all(PseudoOp.factorOf(call)), (a, b) -> a * b);
    }
    return switch (LlvmIntrinsic.calledBy(call)) {
      case ABS -> Lanes.of(lane -> Math.abs(first.get(lane)));
      case SMIN -> first.with(arguments.get(1), Math::min);
      case SMAX -> first.with(arguments.get(1), Math::max);
      case UMIN -> first.with(arguments.get(1), (a, b) -> Long.compareUnsigned(a, b) < 0 ? a : b);
      case UMAX -> first.with(arguments.get(1), (a, b) -> Long.compareUnsigned(a, b) > 0 ? a : b);
      default -> null;
    };
  }
}
