package org.cljptx.internal.backend.workaround;

import static java.util.Objects.requireNonNull;

import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.target.Architecture;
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
public final class MemoryOrders {
  private static final int FIRST_WITH_MEMORY_MODEL = 70;

  private final IrModule module;
  private final IrBuilder builder;
  private final boolean hasMemoryModel;

  private MemoryOrders(IrModule module, Architecture architecture) {
    this.module = module;
    this.builder = module.context().newBuilder();
    this.hasMemoryModel = architecture.sm() >= FIRST_WITH_MEMORY_MODEL;
  }

  /** Whether an instruction is an atomic access that also orders other accesses. */
  public static boolean isOrdered(Instruction instruction) {
    return switch (instruction.opcode()) {
      case LOAD, STORE, ATOMIC_RMW, CMPXCHG ->
          instruction.ordering().compareTo(AtomicOrdering.MONOTONIC) > 0;
      default -> false;
    };
  }

  /** Lowers the user's functions. The library writes its own fences where it wants any. */
  public static void lower(IrModule module, Architecture architecture) {
    var orders = new MemoryOrders(module, architecture);
    for (IrFunction function : module.definedFunctions()) {
      if (Origins.isUsers(function)) {
        function.instructions().forEach(orders::lower);
      }
    }
  }

  private void lower(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    if (opcode == Opcode.FENCE && !hasMemoryModel) {
      fenceBefore(instruction, instruction, instruction.ordering());
      instruction.erase();
    } else if (isOrdered(instruction)
        && (!hasMemoryModel || opcode == Opcode.ATOMIC_RMW || opcode == Opcode.CMPXCHG)) {
      AtomicOrdering order = instruction.ordering();
      if (order != AtomicOrdering.ACQUIRE) {
        fenceBefore(instruction, instruction, order);
      }
      if (order != AtomicOrdering.RELEASE) {
        fenceBefore(
            requireNonNull(instruction.next()), instruction, AtomicOrdering.ACQUIRE_RELEASE);
      }
      instruction.setOrdering(AtomicOrdering.MONOTONIC);
    }
  }

  private void fenceBefore(Instruction position, Instruction access, AtomicOrdering order) {
    builder.positionBefore(position);
    if (hasMemoryModel) {
      builder.fence(order, "").copyScopeFrom(access);
    } else {
      builder.call(module.intrinsic("llvm.nvvm.membar.sys"));
    }
  }
}
