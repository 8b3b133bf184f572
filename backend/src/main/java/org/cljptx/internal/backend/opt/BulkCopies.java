package org.cljptx.internal.backend.opt;

import java.util.List;
import java.util.stream.IntStream;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Copies and fills large structs and arrays with a loop of wide accesses. The back end's loop moves
 * one byte at a time.
 */
public final class BulkCopies implements FunctionPass {
  /** The back end needs no loop for fewer bytes. */
  private static final int SMALLEST = 128;

  private static final int ACCESS_BYTES = 16;
  private static final int ACCESSES_PER_TRIP = 4;
  private static final int TRIP_BYTES = ACCESS_BYTES * ACCESSES_PER_TRIP;

  // The operands of llvm.memcpy. Those of llvm.memset differ in the second, which is a byte.
  private static final int TARGET = 0;
  private static final int SOURCE = 1;
  private static final int SIZE = 2;
  private static final int VOLATILE = 3;

  @Override
  public boolean run(IrFunction function, PassContext context) {
    boolean changed = false;
    for (Instruction instruction : function.instructions()) {
      if (instruction instanceof Call call && isLarge(call)) {
        new Expansion(call, context.builder()).expand();
        changed = true;
      }
    }
    return changed;
  }

  private static boolean isLarge(Call call) {
    LlvmIntrinsic callee = LlvmIntrinsic.calledBy(call);
    return (callee == LlvmIntrinsic.MEMCPY || callee == LlvmIntrinsic.MEMSET)
        && call.operand(SIZE).asInteger().orElse(0) >= SMALLEST
        && call.operand(VOLATILE).isZero();
  }

  /** The loop for one copy or fill. */
  private static final class Expansion {

    private final Call call;
    private final IrBuilder builder;
    private final IrTypes types;
    private final Constants constants;
    private final IrType words;

    Expansion(Call call, IrBuilder builder) {
      this.call = call;
      this.builder = builder;
      this.types = call.context().types();
      this.constants = call.context().constants();
      this.words = types.vector(types.i32(), ACCESS_BYTES / Integer.BYTES);
    }

    private void expand() {
      long size = call.operand(SIZE).asInteger().orElseThrow();
      long looped = size - size % TRIP_BYTES;
      BasicBlock after = call.block();
      // A variable must stay in the entry block.
      after.instructions().stream()
          .dropWhile(earlier -> !earlier.equals(call))
          .filter(later -> later.opcode() == Opcode.ALLOCA && later.operand(0).isConstant())
          .forEach(variable -> variable.moveBefore(call));
      BasicBlock before = after.splitOffHead(call);
      BasicBlock loop = call.function().appendBlock("bulk");
      loop.moveAfter(before);
      builder.positionAtEnd(before);
      builder.setDebugLocation(call.debugLocation());
      builder.branch(loop);

      builder.positionAtEnd(loop);
      Phi done = builder.phi(types.i64());
      List<Value> contents =
          IntStream.range(0, ACCESSES_PER_TRIP).mapToObj(i -> read(done, i)).toList();
      for (int i = 0; i < ACCESSES_PER_TRIP; i++) {
        builder.store(contents.get(i), address(TARGET, done, i), alignment(TARGET));
      }
      Value next = builder.binary(Opcode.ADD, done, constants.i64(TRIP_BYTES));
      done.addIncoming(constants.i64(0), before);
      done.addIncoming(next, loop);
      builder.branch(builder.compare(IntPredicate.NE, next, constants.i64(looped)), loop, after);

      builder.positionBefore(call);
      Value target = builder.offset(call.operand(TARGET), looped);
      Value rest = constants.i64(size - looped);
      if (isFill()) {
        builder.memset(target, alignment(TARGET), call.operand(SOURCE), rest);
      } else {
        Value source = builder.offset(call.operand(SOURCE), looped);
        builder.memcpy(target, alignment(TARGET), source, alignment(SOURCE), rest);
      }
      call.erase();
    }

    private Value read(Value done, int access) {
      return isFill()
          ? builder.cast(Opcode.BIT_CAST, builder.splat(ACCESS_BYTES, call.operand(SOURCE)), words)
          : builder.load(words, address(SOURCE, done, access), alignment(SOURCE));
    }

    private Value address(int operand, Value done, int access) {
      Value trip = builder.elementAddress(types.i8(), call.operand(operand), List.of(done), true);
      return builder.offset(trip, (long) access * ACCESS_BYTES);
    }

    private int alignment(int operand) {
      return (int)
          Math.min(Math.max(1, call.parameterAttributes(operand).number("align")), ACCESS_BYTES);
    }

    private boolean isFill() {
      return !call.operand(SOURCE).type().isPointer();
    }
  }
}
