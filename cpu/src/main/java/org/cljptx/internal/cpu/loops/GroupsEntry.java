package org.cljptx.internal.cpu.loops;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Makes {@link LoopKernel#ENTRY}, which calls the function of a group for a run of groups. */
final class GroupsEntry {
  private final IrBuilder builder;
  private final IrTypes types;
  private final IrFunction entry;

  private GroupsEntry(IrModule module) {
    builder = module.context().newBuilder();
    types = module.context().types();
    entry =
        module.addFunction(
            LoopKernel.ENTRY, types.function(types.voidType(), List.of(types.pointer(0))));
    builder.positionAtEnd(entry.appendBlock(""));
  }

  /** {@code byValue} has the arguments that the function takes as the address of their bytes. */
  static void define(IrFunction group, BitSet byValue) {
    new GroupsEntry(group.module()).call(group, byValue);
  }

  private void call(IrFunction group, BitSet byValue) {
    List<Value> arguments = new ArrayList<>();
    int count = group.parameterCount() - Place.types(types).size();
    for (int i = 0; i < count; i++) {
      Value bytes = field(LoopKernel.ARGUMENTS + i, types.pointer(0));
      arguments.add(byValue.get(i) ? bytes : builder.load(group.parameter(i).type(), bytes, 1));
    }
    Value dimensions = builder.resizeInteger(word(LoopKernel.DIMENSIONS), types.i32(), false);
    List<Value> localSize =
        triple(LoopKernel.LOCAL_SIZE).stream()
            .map(size -> builder.resizeInteger(size, types.i32(), false))
            .toList();
    List<Value> groups = triple(LoopKernel.GROUPS);
    List<Value> offset = triple(LoopKernel.OFFSET);
    List<Value> unused = Collections.nCopies(3, entry.context().constants().i32(0));

    var loop = CountedLoop.open(word(LoopKernel.GROUP), word(LoopKernel.GROUP_LIMIT), builder);
    builder.store(loop.index(), address(LoopKernel.GROUP), Long.BYTES);
    List<Value> groupId = position(loop.index(), groups);
    arguments.addAll(new Place(dimensions, unused, localSize, groupId, groups, offset).values());
    returnUnlessFinished(builder.call(group, arguments));
    loop.close(builder);
    builder.returnVoid();
  }

  private List<Value> position(Value index, List<Value> size) {
    Value row = builder.binary(Opcode.UDIV, index, size.get(0));
    return List.of(
        builder.binary(Opcode.UREM, index, size.get(0)),
        builder.binary(Opcode.UREM, row, size.get(1)),
        builder.binary(Opcode.UDIV, row, size.get(1)));
  }

  private void returnUnlessFinished(Value outcome) {
    builder.store(outcome, address(LoopKernel.OUTCOME), Long.BYTES);
    Value finished = entry.context().constants().i64(LoopKernel.FINISHED);
    BasicBlock next = entry.appendBlock("");
    BasicBlock stop = entry.appendBlock("");
    builder.branch(builder.compare(IntPredicate.EQ, outcome, finished), next, stop);
    builder.positionAtEnd(stop);
    builder.returnVoid();
    builder.positionAtEnd(next);
  }

  private List<Value> triple(int first) {
    return List.of(word(first), word(first + 1), word(first + 2));
  }

  private Value word(int index) {
    return field(index, types.i64());
  }

  private Value field(int index, IrType type) {
    return builder.load(type, address(index), Long.BYTES);
  }

  private Value address(int index) {
    return builder.offset(entry.parameter(0), (long) index * Long.BYTES);
  }
}
