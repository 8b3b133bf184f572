package org.cljptx.internal.backend.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Estimates the 32-bit registers that a function needs, from the values that are live at once.
 * ptxas reorders and recomputes values, so this serves to compare two forms of the same code.
 */
public final class RegisterPressure {
  /** With what ptxas adds, this makes the 32 that still let a multiprocessor hold all threads. */
  private static final int FREE_REGISTERS = 28;

  private final DataLayout layout;
  private final boolean isKernel;
  private final Map<BasicBlock, List<BasicBlock>> predecessors = new HashMap<>();
  private final Map<BasicBlock, Set<Value>> liveAtEnd = new HashMap<>();
  private final Map<BasicBlock, Integer> peaks = new HashMap<>();

  RegisterPressure(IrFunction function) {
    layout = function.module().dataLayout();
    isKernel = Kernels.isKernel(function);
    List<BasicBlock> blocks = function.blocks();
    blocks.forEach(block -> predecessors.put(block, block.predecessors()));
    function.instructions().forEach(this::keepOperandsAlive);
    blocks.forEach(block -> peaks.put(block, measure(block)));
  }

  /** The most registers that are live at any one place. */
  public int peak() {
    return Collections.max(peaks.values());
  }

  /** The same within a loop, with the values that only pass through it. */
  public int peakIn(Loop loop) {
    return loop.blocks().stream()
        .mapToInt(block -> requireNonNull(peaks.get(block)))
        .max()
        .orElse(0);
  }

  /** Those that all of the function could use besides, and leave room for as many threads. */
  public int spare() {
    return Math.max(0, FREE_REGISTERS - peak());
  }

  /** Those that a loop could use. */
  public int spareIn(Loop loop) {
    return spare() + peak() - peakIn(loop);
  }

  private void keepOperandsAlive(Instruction user) {
    for (int i = 0; i < user.operandCount(); i++) {
      Value value = user.operand(i);
      if (registers(value) == 0) {
        continue;
      }
      if (user instanceof Phi phi) {
        keepAlive(value, List.of(phi.incomingBlock(i)));
      } else if (!isDefinedIn(user.block(), value)) {
        keepAlive(value, predecessorsOf(user.block()));
      }
    }
  }

  /** Makes a value live at the ends of some blocks, and on all paths back to its definition. */
  private void keepAlive(Value value, List<BasicBlock> ends) {
    Deque<BasicBlock> pending = new ArrayDeque<>(ends);
    while (!pending.isEmpty()) {
      BasicBlock block = pending.remove();
      if (liveAtEnd.computeIfAbsent(block, b -> new HashSet<>()).add(value)
          && !isDefinedIn(block, value)) {
        pending.addAll(predecessorsOf(block));
      }
    }
  }

  private int measure(BasicBlock block) {
    Set<Value> live = new HashSet<>(liveAtEnd.getOrDefault(block, Set.of()));
    int count = live.stream().mapToInt(this::registers).sum();
    int peak = count;
    List<Instruction> instructions = block.instructions();
    for (int i = instructions.size() - 1; i >= 0 && !(instructions.get(i) instanceof Phi); i--) {
      Instruction instruction = instructions.get(i);
      count -= live.remove(instruction) ? registers(instruction) : 0;
      for (Value operand : instruction.operands()) {
        count += live.add(operand) ? registers(operand) : 0;
      }
      peak = Math.max(peak, count);
    }
    return peak;
  }

  /** Constants, a kernel's parameters, places on the stack and predicates take none. */
  private int registers(Value value) {
    boolean isHeld =
        value instanceof Argument
            ? !isKernel
            : value instanceof Instruction && value.opcode() != Opcode.ALLOCA;
    if (!isHeld || !value.type().isSized() || value.type().scalar().isInteger(1)) {
      return 0;
    }
    return registersFor(value.type(), layout);
  }

  /** Those that an instruction's result takes. */
  public static int registersFor(Instruction value) {
    return registersFor(value.type(), value.function().module().dataLayout());
  }

  public static int registersFor(List<Instruction> values) {
    return values.stream().mapToInt(RegisterPressure::registersFor).sum();
  }

  private static int registersFor(IrType type, DataLayout layout) {
    return (int) (DataLayout.alignUp(layout.storeSizeOf(type), Integer.BYTES) / Integer.BYTES);
  }

  private static boolean isDefinedIn(BasicBlock block, Value value) {
    return value instanceof Instruction definition && definition.block().equals(block);
  }

  private List<BasicBlock> predecessorsOf(BasicBlock block) {
    return requireNonNull(predecessors.get(block));
  }
}
