package org.cljptx.internal.backend.workaround;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.llvm.AtomicOrdering;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Opcode;

/**
 * Spells out memory orders as fences where the back end would lose them or abort: it drops the
 * order of every read-modify-write, and has neither ordered accesses nor fences before sm_70.
 */
@Workaround(
    pass = "memory-orders",
    tool = LLVM_20,
    symptom = WRONG_CODE,
    reproducers = "lit/link/memory-orders.ll")
public final class MemoryOrders implements ModulePass {
  private static final int FIRST_WITH_MEMORY_MODEL = 70;

  /** Whether an instruction is an atomic access that also orders other accesses. */
  public static boolean isOrdered(Instruction instruction) {
    return switch (instruction.opcode()) {
      case LOAD, STORE, ATOMIC_RMW, CMPXCHG ->
          instruction.ordering().compareTo(AtomicOrdering.MONOTONIC) > 0;
      default -> false;
    };
  }

  /** Lowers the user's functions. The library writes its own fences where it wants any. */
  @Override
  public void run(IrModule module, PassContext context) {
    for (IrFunction function : module.definedFunctions()) {
      if (Origins.isUsers(function)) {
        function.instructions().forEach(instruction -> lower(instruction, context));
      }
    }
  }

  private static void lower(Instruction instruction, PassContext context) {
    boolean hasMemoryModel = hasMemoryModel(context);
    Opcode opcode = instruction.opcode();
    if (opcode == Opcode.FENCE && !hasMemoryModel) {
      fenceBefore(instruction, instruction, instruction.ordering(), context);
      instruction.erase();
    } else if (isOrdered(instruction)
        && (!hasMemoryModel || opcode == Opcode.ATOMIC_RMW || opcode == Opcode.CMPXCHG)) {
      AtomicOrdering order = instruction.ordering();
      if (order != AtomicOrdering.ACQUIRE) {
        fenceBefore(instruction, instruction, order, context);
      }
      if (order != AtomicOrdering.RELEASE) {
        fenceBefore(
            requireNonNull(instruction.next()),
            instruction,
            AtomicOrdering.ACQUIRE_RELEASE,
            context);
      }
      instruction.setOrdering(AtomicOrdering.MONOTONIC);
    }
  }

  private static void fenceBefore(
      Instruction position, Instruction access, AtomicOrdering order, PassContext context) {
    IrBuilder builder = context.builder();
    builder.positionBefore(position);
    if (hasMemoryModel(context)) {
      builder.fence(order, "").copyScopeFrom(access);
    } else {
      builder.call(context.module().intrinsic(NvvmIntrinsic.MEMBAR_SYS));
    }
  }

  private static boolean hasMemoryModel(PassContext context) {
    return context.options().architecture().sm() >= FIRST_WITH_MEMORY_MODEL;
  }
}
