package org.cljptx.internal.llvm;

import static org.bytedeco.llvm.global.LLVM.LLVMBuildAlloca;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildAtomicCmpXchgSyncScope;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildAtomicRMWSyncScope;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildBinOp;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildBr;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildCall2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildCast;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildCondBr;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildExactSDiv;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildExtractElement;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildExtractValue;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildFCmp;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildFNeg;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildFPCast;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildFenceSyncScope;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildFreeze;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildGEPWithNoWrapFlags;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildICmp;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildInsertElement;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildInsertValue;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildIntCast2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildLoad2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildMemCpy;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildMemSet;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildNot;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildPhi;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildRet;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildRetVoid;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildSelect;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildShuffleVector;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildStore;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildStructGEP2;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildSwitch;
import static org.bytedeco.llvm.global.LLVM.LLVMBuildUnreachable;
import static org.bytedeco.llvm.global.LLVM.LLVMGEPFlagInBounds;
import static org.bytedeco.llvm.global.LLVM.LLVMGetCurrentDebugLocation2;
import static org.bytedeco.llvm.global.LLVM.LLVMGetFunctionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMGetInsertBlock;
import static org.bytedeco.llvm.global.LLVM.LLVMGetSyncScopeID;
import static org.bytedeco.llvm.global.LLVM.LLVMInsertIntoBuilderWithName;
import static org.bytedeco.llvm.global.LLVM.LLVMInstructionClone;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderAtEnd;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBefore;
import static org.bytedeco.llvm.global.LLVM.LLVMPositionBuilderBeforeInstrAndDbgRecords;
import static org.bytedeco.llvm.global.LLVM.LLVMSetAlignment;
import static org.bytedeco.llvm.global.LLVM.LLVMSetCurrentDebugLocation2;
import static org.bytedeco.llvm.global.LLVM.LLVMSetInstructionCallConv;
import static org.bytedeco.llvm.global.LLVM.LLVMSetNSW;
import static org.bytedeco.llvm.global.LLVM.LLVMSetNUW;

import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.llvm.LLVM.LLVMBuilderRef;
import org.bytedeco.llvm.LLVM.LLVMValueRef;
import org.jspecify.annotations.Nullable;

/**
 * Adds instructions at a position. A method that returns a plain {@link Value} folds constant
 * operands, so its result need not be an instruction.
 */
public final class IrBuilder extends Handle<LLVMBuilderRef> {
  /** What integer arithmetic promises about overflow. */
  public enum Wrap {
    MAY_WRAP,
    NO_SIGNED_WRAP,
    NO_UNSIGNED_WRAP,
    NO_WRAP
  }

  private final BytePointer unnamed = new BytePointer(Pointer.calloc(1, 1));

  IrBuilder(IrContext context, LLVMBuilderRef ref) {
    super(context, ref);
    context.onClose(() -> Pointer.free(unnamed));
  }

  public void positionAtEnd(BasicBlock block) {
    LLVMPositionBuilderAtEnd(ref, block.ref);
  }

  /** Also takes over the instruction's debug location. */
  public void positionBefore(Instruction instruction) {
    LLVMPositionBuilderBefore(ref, instruction.ref);
  }

  /** Positions before the first instruction, if any; the block must have no phi. */
  public void positionAtStart(BasicBlock block) {
    Instruction first = block.first();
    if (first == null) {
      positionAtEnd(block);
    } else {
      LLVMPositionBuilderBeforeInstrAndDbgRecords(ref, first.ref);
    }
  }

  /** The block of the current position, which must have been set. */
  public BasicBlock block() {
    return new BasicBlock(context, LLVMGetInsertBlock(ref));
  }

  public @Nullable Metadata debugLocation() {
    return Metadata.ofNullable(context, LLVMGetCurrentDebugLocation2(ref));
  }

  public void setDebugLocation(@Nullable Metadata location) {
    LLVMSetCurrentDebugLocation2(ref, location == null ? null : location.ref);
  }

  public Instruction returnVoid() {
    return instruction(LLVMBuildRetVoid(ref));
  }

  public Instruction returnValue(Value value) {
    return instruction(LLVMBuildRet(ref, value.ref));
  }

  public Instruction branch(BasicBlock target) {
    return instruction(LLVMBuildBr(ref, target.ref));
  }

  public Instruction branch(Value condition, BasicBlock ifTrue, BasicBlock ifFalse) {
    return instruction(LLVMBuildCondBr(ref, condition.ref, ifTrue.ref, ifFalse.ref));
  }

  /** A switch, to be filled by {@link Instruction#addCase}. */
  public Instruction switchOn(Value value, BasicBlock otherwise) {
    return instruction(LLVMBuildSwitch(ref, value.ref, otherwise.ref, 0));
  }

  public Instruction unreachable() {
    return instruction(LLVMBuildUnreachable(ref));
  }

  public Value binary(Opcode opcode, Value left, Value right) {
    return value(LLVMBuildBinOp(ref, opcode.code, left.ref, right.ref, unnamed));
  }

  /** An add, sub, mul or shl. */
  public Value binary(Opcode opcode, Value left, Value right, Wrap wrap) {
    Value result = binary(opcode, left, right);
    if (result instanceof Instruction) {
      LLVMSetNSW(result.ref, Marshal.flag(wrap == Wrap.NO_SIGNED_WRAP || wrap == Wrap.NO_WRAP));
      LLVMSetNUW(result.ref, Marshal.flag(wrap == Wrap.NO_UNSIGNED_WRAP || wrap == Wrap.NO_WRAP));
    }
    return result;
  }

  /** A signed division that is known to leave no remainder. */
  public Value exactSignedDivide(Value left, Value right) {
    return value(LLVMBuildExactSDiv(ref, left.ref, right.ref, unnamed));
  }

  public Value negateFloat(Value value) {
    return value(LLVMBuildFNeg(ref, value.ref, unnamed));
  }

  public Value not(Value value) {
    return value(LLVMBuildNot(ref, value.ref, unnamed));
  }

  public Value compare(IntPredicate predicate, Value left, Value right) {
    return value(LLVMBuildICmp(ref, predicate.code, left.ref, right.ref, unnamed));
  }

  public Value compare(FloatPredicate predicate, Value left, Value right) {
    return value(LLVMBuildFCmp(ref, predicate.code, left.ref, right.ref, unnamed));
  }

  public Value select(Value condition, Value ifTrue, Value ifFalse) {
    return value(LLVMBuildSelect(ref, condition.ref, ifTrue.ref, ifFalse.ref, unnamed));
  }

  public Value freeze(Value value) {
    return value(LLVMBuildFreeze(ref, value.ref, unnamed));
  }

  /** Adds a phi after those of the current block, wherever in it the position is. */
  public Phi phi(IrType type) {
    Instruction next = block().first();
    while (next instanceof Phi) {
      next = next.next();
    }
    IrBuilder inserter = this;
    if (next != null) {
      // Placed after the next instruction's debug records, the phi would become their owner.
      inserter = context.mover();
      LLVMPositionBuilderBeforeInstrAndDbgRecords(inserter.ref, next.ref);
    }
    return new Phi(context, LLVMBuildPhi(inserter.ref, type.ref, unnamed));
  }

  /** A conversion; a value that already has the type is returned as it is. */
  public Value cast(Opcode opcode, Value value, IrType type) {
    return value(LLVMBuildCast(ref, opcode.code, value.ref, type.ref, unnamed));
  }

  /** Truncates or extends integers, as the widths require. */
  public Value resizeInteger(Value value, IrType type, boolean signed) {
    return value(LLVMBuildIntCast2(ref, value.ref, type.ref, Marshal.flag(signed), unnamed));
  }

  /** Rounds or extends floating-point values, as the widths require. */
  public Value resizeFloat(Value value, IrType type) {
    return value(LLVMBuildFPCast(ref, value.ref, type.ref, unnamed));
  }

  public Instruction alloca(IrType type, int alignment) {
    return aligned(LLVMBuildAlloca(ref, type.ref, unnamed), alignment);
  }

  public Instruction load(IrType type, Value address, int alignment) {
    return aligned(LLVMBuildLoad2(ref, type.ref, address.ref, unnamed), alignment);
  }

  public Instruction store(Value value, Value address, int alignment) {
    return aligned(LLVMBuildStore(ref, value.ref, address.ref), alignment);
  }

  /** A {@code getelementptr}. */
  public Value elementAddress(
      IrType type, Value base, List<? extends Value> indices, boolean inBounds) {
    return value(
        LLVMBuildGEPWithNoWrapFlags(
            ref,
            type.ref,
            base.ref,
            context.marshal.array(indices),
            indices.size(),
            "",
            inBounds ? LLVMGEPFlagInBounds : 0));
  }

  public Value fieldAddress(IrType struct, Value base, int field) {
    return value(LLVMBuildStructGEP2(ref, struct.ref, base.ref, field, unnamed));
  }

  /** An address some bytes further on in the same object. */
  public Value offset(Value base, long bytes) {
    return bytes == 0
        ? base
        : elementAddress(context.types().i8(), base, List.of(context.constants().i64(bytes)), true);
  }

  public Instruction memcpy(
      Value target, int targetAlignment, Value source, int sourceAlignment, Value size) {
    return instruction(
        LLVMBuildMemCpy(ref, target.ref, targetAlignment, source.ref, sourceAlignment, size.ref));
  }

  public Instruction memset(Value target, int alignment, Value byteValue, Value size) {
    return instruction(LLVMBuildMemSet(ref, target.ref, byteValue.ref, size.ref, alignment));
  }

  /** A fence. Here and below, the empty {@code scope} is the whole system. */
  public Instruction fence(AtomicOrdering ordering, String scope) {
    return instruction(LLVMBuildFenceSyncScope(ref, ordering.code, scopeId(scope), unnamed));
  }

  public Instruction atomicUpdate(
      AtomicOperation operation,
      Value address,
      Value operand,
      AtomicOrdering ordering,
      String scope) {
    return instruction(
        LLVMBuildAtomicRMWSyncScope(
            ref, operation.code, address.ref, operand.ref, ordering.code, scopeId(scope)));
  }

  /** A strong {@code cmpxchg}, which yields the old value and whether it was replaced. */
  public Instruction compareExchange(
      Value address,
      Value expected,
      Value desired,
      AtomicOrdering success,
      AtomicOrdering failure,
      String scope) {
    return instruction(
        LLVMBuildAtomicCmpXchgSyncScope(
            ref,
            address.ref,
            expected.ref,
            desired.ref,
            success.code,
            failure.code,
            scopeId(scope)));
  }

  public Value extractElement(Value vector, Value index) {
    return value(LLVMBuildExtractElement(ref, vector.ref, index.ref, unnamed));
  }

  public Value extractElement(Value vector, int index) {
    return extractElement(vector, context.constants().i32(index));
  }

  public Value insertElement(Value vector, Value element, Value index) {
    return value(LLVMBuildInsertElement(ref, vector.ref, element.ref, index.ref, unnamed));
  }

  public Value insertElement(Value vector, Value element, int index) {
    return insertElement(vector, element, context.constants().i32(index));
  }

  /** Picks lanes of two vectors; a negative lane number gives poison. */
  public Value shuffle(Value first, Value second, int... lanes) {
    Constants constants = context.constants();
    List<Value> mask = new ArrayList<>();
    for (int lane : lanes) {
      mask.add(lane < 0 ? constants.poison(context.types().i32()) : constants.i32(lane));
    }
    return value(
        LLVMBuildShuffleVector(ref, first.ref, second.ref, constants.vector(mask).ref, unnamed));
  }

  /** Picks lanes of one vector. */
  public Value shuffle(Value vector, int... lanes) {
    return shuffle(vector, context.constants().poison(vector.type()), lanes);
  }

  public Value splat(int length, Value lane) {
    Value empty = context.constants().poison(context.types().vector(lane.type(), length));
    return shuffle(insertElement(empty, lane, 0), new int[length]);
  }

  public Value extractValue(Value aggregate, int index) {
    return value(LLVMBuildExtractValue(ref, aggregate.ref, index, unnamed));
  }

  public Value insertValue(Value aggregate, Value element, int index) {
    return value(LLVMBuildInsertValue(ref, aggregate.ref, element.ref, index, unnamed));
  }

  /** Calls a function with its own calling convention. */
  public Call call(IrFunction callee, List<? extends Value> arguments) {
    Call call = call(callee.valueType(), callee, arguments);
    LLVMSetInstructionCallConv(call.ref, LLVMGetFunctionCallConv(callee.ref));
    return call;
  }

  public Call call(IrFunction callee, Value... arguments) {
    return call(callee, List.of(arguments));
  }

  /** Calls a pointer or inline assembly. */
  public Call call(IrType functionType, Value callee, List<? extends Value> arguments) {
    return (Call)
        value(
            LLVMBuildCall2(
                ref,
                functionType.ref,
                callee.ref,
                context.marshal.array(arguments),
                arguments.size(),
                ""));
  }

  /** Adds a copy of an instruction, with the same operands and debug location. */
  public Instruction copy(Instruction original) {
    Instruction copy = instruction(LLVMInstructionClone(original.ref));
    insert(copy);
    return copy;
  }

  /** Adds an instruction that is in no block, keeping its name and debug location. */
  void insert(Instruction detached) {
    Metadata location = detached.debugLocation();
    LLVMInsertIntoBuilderWithName(ref, detached.ref, context.marshal.cString(detached.name()));
    detached.setDebugLocation(location);
  }

  private int scopeId(String scope) {
    return LLVMGetSyncScopeID(context.ref, scope, scope.length());
  }

  private Instruction aligned(LLVMValueRef access, int alignment) {
    LLVMSetAlignment(access, alignment);
    return instruction(access);
  }

  private Instruction instruction(LLVMValueRef result) {
    return Instruction.wrap(context, result);
  }

  private Value value(LLVMValueRef result) {
    return Value.of(context, result);
  }
}
