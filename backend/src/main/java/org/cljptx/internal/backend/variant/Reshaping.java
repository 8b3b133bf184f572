package org.cljptx.internal.backend.variant;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cljptx.internal.link.ir.RegionCopier;
import org.cljptx.internal.link.ir.SpecialRegister;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.cljptx.internal.program.Variant;

/**
 * Lets one block do several neighbouring work-groups of dimension 0. With {@code g} groups side by
 * side in a block and {@code n} work-items in a thread, work-item {@code k} of a thread has
 *
 * <pre>
 * group id = (block * n + k) * g + thread / local size
 * local id = thread % local size
 * </pre>
 *
 * The work-items must be independent of each other, as then any order of them is valid.
 */
final class Reshaping {
  private final IrFunction kernel;
  private final IrBuilder builder;
  private final Constants constants;
  private final Variant.Shape shape;
  private final long groups;
  private final long localSize;

  Reshaping(IrFunction kernel, Variant variant, IrBuilder builder) {
    this.kernel = kernel;
    this.builder = builder;
    this.constants = kernel.context().constants();
    this.shape = variant.shape();
    this.groups = KnownRange.groups(variant, 0);
    this.localSize = variant.local().get(0);
  }

  void apply() {
    List<BasicBlock> body = kernel.blocks();
    List<Instruction> groupIds = reads(SpecialRegister.CTAID_X);
    List<Instruction> localIds = reads(SpecialRegister.TID_X);
    var interleaving = new Interleaving(kernel, groupIds);
    boolean interleaves = canInterleave(interleaving);

    BasicBlock entry = kernel.appendBlock("entry");
    entry.moveBefore(body.get(0));
    builder.positionAtEnd(entry);
    builder.setDebugLocation(null);
    Value thread = read(SpecialRegister.TID_X, localSize * shape.groupsPerBlock());
    Value placeInBlock = divide(thread);
    Value localId =
        builder.binary(
            Opcode.SUB, thread, builder.binary(Opcode.MUL, placeInBlock, number(localSize)));
    localIds.forEach(id -> id.replaceAllUsesWith(localId));
    List<Value> ids = groupIds(placeInBlock);
    if (interleaves) {
      builder.branch(body.get(0));
      interleaving.apply(ids, builder);
      moveVariables(body.get(0), entry);
    } else {
      Instruction placeholder = builder.unreachable();
      moveVariables(body.get(0), entry);
      placeholder.erase();
      runInTurn(body, groupIds, ids, entry);
    }
  }

  /** LLVM would make a selection of a division with so small a result. */
  private Value divide(Value thread) {
    return Long.bitCount(localSize) == 1
        ? builder.binary(Opcode.LSHR, thread, number(Long.numberOfTrailingZeros(localSize)))
        : builder.binary(Opcode.UDIV, thread, number(localSize));
  }

  private boolean canInterleave(Interleaving interleaving) {
    return groups % shape.groupsJoined() == 0
        && (shape.itemsPerThread() == 1 || interleaving.isPossible());
  }

  private List<Instruction> reads(SpecialRegister register) {
    return kernel.instructions().stream().filter(register::isCalledBy).toList();
  }

  private Value read(SpecialRegister register, long limit) {
    return KnownRange.bounded(builder.call(kernel.module().intrinsic(register)), limit);
  }

  private List<Value> groupIds(Value placeInBlock) {
    Value block = read(SpecialRegister.CTAID_X, (groups - 1) / shape.groupsJoined() + 1);
    Value start = builder.binary(Opcode.MUL, block, number(shape.groupsJoined()));
    Value first = builder.binary(Opcode.ADD, start, placeInBlock);
    return IntStream.range(0, shape.itemsPerThread())
        .mapToObj(
            item -> builder.binary(Opcode.ADD, first, number((long) item * shape.groupsPerBlock())))
        .toList();
  }

  private static void moveVariables(BasicBlock from, BasicBlock entry) {
    for (Instruction variable : from.instructions()) {
      if (variable.opcode() == Opcode.ALLOCA && variable.operand(0).isConstant()) {
        variable.moveBefore(requireNonNull(entry.terminator()));
      }
    }
  }

  /** Chains a copy of the body for each work-item. The last block may have too few groups. */
  private void runInTurn(
      List<BasicBlock> body, List<Instruction> groupIds, List<Value> ids, BasicBlock entry) {
    BasicBlock exit = kernel.appendBlock("");
    BasicBlock start = entry;
    for (Value id : ids) {
      Map<Value, Value> replaced = new HashMap<>();
      groupIds.forEach(read -> replaced.put(read, id));
      var copy = new RegionCopier(body, replaced, builder);
      builder.positionAtEnd(start);
      builder.branch(
          builder.compare(IntPredicate.ULT, id, number(groups)), copy.copyOf(body.get(0)), exit);
      start = kernel.appendBlock("");
      for (BasicBlock block : body) {
        Instruction end = requireNonNull(copy.copyOf(block).terminator());
        if (end.opcode() == Opcode.RET) {
          builder.positionBefore(end);
          builder.branch(start);
          end.erase();
        }
      }
    }
    builder.positionAtEnd(start);
    builder.branch(exit);
    builder.positionAtEnd(exit);
    builder.returnVoid();
  }

  private Value number(long value) {
    return constants.i32((int) value);
  }
}
