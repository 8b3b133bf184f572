package org.cljptx.internal.cpu.check.unset;

import java.util.List;
import java.util.stream.IntStream;
import org.cljptx.internal.cpu.lower.Lowering;
import org.cljptx.internal.llvm.AtomicOperation;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** The shadows of instructions that only compute. */
final class ValueRules {
  private static final List<AtomicOperation> BITWISE_UPDATES =
      List.of(AtomicOperation.AND, AtomicOperation.OR, AtomicOperation.XOR);

  private final IrBuilder builder;
  private final ShadowBuilder shadows;
  private final BitRules bitRules;

  ValueRules(Lowering lowering, ShadowBuilder shadows) {
    this.builder = lowering.builder();
    this.shadows = shadows;
    this.bitRules = new BitRules(lowering, shadows);
  }

  /** The shadow of a result, given those of the operands or, for a call, the arguments. */
  Shadow of(Instruction instruction, List<Shadow> operands) {
    if (operands.stream().allMatch(Shadow::isClean)) {
      return shadows.clean(instruction.type());
    }
    Shadow first = operands.get(0);
    return switch (instruction.opcode()) {
      case FREEZE, ADDR_SPACE_CAST -> first;
      case SELECT -> select(instruction.operand(0), first, operands.get(1), operands.get(2));
      case EXTRACT_ELEMENT -> {
        Value lane = builder.extractElement(first.bits(), instruction.operand(1));
        yield shadows.spoil(new Shadow(lane, first.source()), operands.get(1));
      }
      case INSERT_ELEMENT -> {
        Shadow lane = operands.get(1);
        Value bits = builder.insertElement(first.bits(), lane.bits(), instruction.operand(2));
        yield shadows.spoil(
            new Shadow(bits, shadows.source(List.of(first, lane))), operands.get(2));
      }
      default -> {
        Value bits = exactBits(instruction, operands.stream().map(Shadow::bits).toList());
        yield bits == null
            ? shadows.blend(instruction.type(), operands)
            : new Shadow(bits, shadows.source(operands));
      }
    };
  }

  /** The shadow of what an {@code atomicrmw} leaves in memory. */
  Shadow ofUpdate(Instruction atomic, Shadow old, Shadow operand) {
    List<Shadow> both = List.of(old, operand);
    if (atomic.performs(AtomicOperation.XCHG)) {
      return operand;
    }
    for (AtomicOperation operation : BITWISE_UPDATES) {
      if (atomic.performs(operation)) {
        Opcode opcode = Opcode.valueOf(operation.name());
        return new Shadow(
            bitRules.binary(opcode, atomic, old.bits(), atomic.operand(1), operand.bits()),
            shadows.source(both));
      }
    }
    return shadows.blend(atomic.type(), both);
  }

  /** Null for an operation that mixes all bits of a lane. */
  private @Nullable Value exactBits(Instruction instruction, List<Value> bits) {
    Opcode opcode = instruction.opcode();
    IrType type = shadows.typeFor(instruction.type());
    Value a = bits.get(0);
    Value x = instruction.operand(0);
    return switch (opcode) {
      case ADD, SUB, MUL, AND, OR, XOR, SHL, LSHR, ASHR ->
          bitRules.binary(opcode, x, a, instruction.operand(1), bits.get(1));
      case ICMP ->
          x.type().scalar().isPointer()
              ? null
              : bitRules.compare(
                  instruction.intPredicate(), x, a, instruction.operand(1), bits.get(1));
      case TRUNC, ZEXT, SEXT, BIT_CAST -> builder.cast(opcode, a, type);
      case PTR_TO_INT, INT_TO_PTR -> builder.resizeInteger(a, type, false);
      case SHUFFLE_VECTOR -> shuffle(a, bits.get(1), instruction.shuffleMask());
      case EXTRACT_VALUE -> extract(a, instruction.memberPath());
      case INSERT_VALUE -> insert(a, bits.get(1), instruction.memberPath());
      case CALL -> intrinsic((Call) instruction, bits);
      default -> null;
    };
  }

  private @Nullable Value intrinsic(Call call, List<Value> bits) {
    if (!(call.callee() instanceof IrFunction callee)) {
      return null;
    }
    return switch (callee.baseName()) {
      case "llvm.expect" -> bits.get(0);
      case "llvm.bswap", "llvm.bitreverse" -> builder.call(callee, bits);
      case "llvm.fshl", "llvm.fshr" ->
          shadows.or(
              builder.call(callee, bits.get(0), bits.get(1), call.operand(2)),
              builder.resizeInteger(shadows.lanes(bits.get(2)), call.type(), true));
      default -> null;
    };
  }

  Shadow select(Value condition, Shadow decision, Shadow ifTrue, Shadow ifFalse) {
    Value bits = builder.select(condition, ifTrue.bits(), ifFalse.bits());
    Value source =
        condition.type().isVector()
            ? shadows.source(List.of(ifTrue, ifFalse))
            : builder.select(condition, ifTrue.source(), ifFalse.source());
    return shadows.spoil(new Shadow(bits, source), decision);
  }

  /** A lane that the mask leaves open counts as set; poison would spread to the other lanes. */
  private Value shuffle(Value first, Value second, List<Integer> mask) {
    Value picked = builder.shuffle(first, second, mask.stream().mapToInt(lane -> lane).toArray());
    if (!mask.contains(-1)) {
      return picked;
    }
    int[] filled =
        IntStream.range(0, mask.size()).map(i -> mask.get(i) < 0 ? mask.size() : i).toArray();
    return builder.shuffle(picked, shadows.clean(picked.type()).bits(), filled);
  }

  private Value extract(Value aggregate, List<Integer> path) {
    Value member = aggregate;
    for (int index : path) {
      member = builder.extractValue(member, index);
    }
    return member;
  }

  private Value insert(Value aggregate, Value member, List<Integer> path) {
    int index = path.get(0);
    Value inner =
        path.size() == 1
            ? member
            : insert(builder.extractValue(aggregate, index), member, path.subList(1, path.size()));
    return builder.insertValue(aggregate, inner, index);
  }
}
