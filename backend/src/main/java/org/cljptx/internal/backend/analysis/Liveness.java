package org.cljptx.internal.backend.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.llvm.Argument;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * Where the values that take registers are live. It asks LLVM for each fact once, as that is slow.
 */
final class Liveness {
  private static final class Block {
    final List<Block> predecessors = new ArrayList<>();
    final List<Node> nodes = new ArrayList<>();
    final Set<Node> liveAtEnd = new HashSet<>();
  }

  /** An instruction, or else a parameter, which has no block. */
  private static final class Node {
    final Value value;
    final @Nullable Block home;
    final int registers;

    /** Those that take registers; none for a phi, which uses them in other blocks. */
    final List<Node> operands = new ArrayList<>();

    Node(Value value, @Nullable Block home, int registers) {
      this.value = value;
      this.home = home;
      this.registers = registers;
    }
  }

  private final DataLayout layout;
  private final Map<BasicBlock, Block> blocks = new LinkedHashMap<>();
  private final Map<IrType, Integer> typeRegisters = new HashMap<>();

  /** Constants, a kernel's parameters, places on the stack and predicates take no registers. */
  private final Map<Value, Node> held = new HashMap<>();

  Liveness(IrFunction function) {
    layout = function.module().dataLayout();
    function.blocks().forEach(block -> blocks.put(block, new Block()));
    for (Argument parameter :
        Kernels.isKernel(function) ? List.<Argument>of() : function.parameters()) {
      define(parameter, null);
    }
    blocks.forEach(
        (source, block) -> {
          source.successors().forEach(next -> blockOf(next).predecessors.add(block));
          source.instructions().forEach(each -> block.nodes.add(define(each, block)));
        });
    blocks.values().forEach(block -> block.nodes.forEach(user -> keepOperandsAlive(user, block)));
  }

  /** For each block, the most registers that are live at any one place in it. */
  Map<BasicBlock, Integer> peaks() {
    Map<BasicBlock, Integer> peaks = new HashMap<>();
    blocks.forEach((source, block) -> peaks.put(source, peakIn(block)));
    return peaks;
  }

  private Block blockOf(BasicBlock source) {
    return requireNonNull(blocks.get(source));
  }

  private Node define(Value value, @Nullable Block home) {
    int registers =
        value.opcode() == Opcode.ALLOCA
            ? 0
            : typeRegisters.computeIfAbsent(value.type(), this::registersFor);
    var node = new Node(value, home, registers);
    if (registers > 0) {
      held.put(value, node);
    }
    return node;
  }

  private int registersFor(IrType type) {
    return type.isSized() && !type.scalar().isInteger(1)
        ? RegisterPressure.registersFor(type, layout)
        : 0;
  }

  private void keepOperandsAlive(Node user, Block block) {
    List<Value> operands = user.value.operands();
    for (int i = 0; i < operands.size(); i++) {
      Node operand = held.get(operands.get(i));
      if (operand == null) {
        continue;
      }
      if (user.value instanceof Phi phi) {
        keepAlive(operand, List.of(blockOf(phi.incomingBlock(i))));
      } else {
        user.operands.add(operand);
        if (!block.equals(operand.home)) {
          keepAlive(operand, block.predecessors);
        }
      }
    }
  }

  /** Makes a value live at the ends of some blocks, and on all paths back to its definition. */
  private static void keepAlive(Node value, List<Block> ends) {
    Deque<Block> pending = new ArrayDeque<>(ends);
    while (!pending.isEmpty()) {
      Block block = pending.remove();
      if (block.liveAtEnd.add(value) && !block.equals(value.home)) {
        pending.addAll(block.predecessors);
      }
    }
  }

  private static int peakIn(Block block) {
    Set<Node> live = new HashSet<>(block.liveAtEnd);
    int count = live.stream().mapToInt(value -> value.registers).sum();
    int peak = count;
    for (int i = block.nodes.size() - 1; i >= 0; i--) {
      Node node = block.nodes.get(i);
      count -= live.remove(node) ? node.registers : 0;
      for (Node operand : node.operands) {
        count += live.add(operand) ? operand.registers : 0;
      }
      peak = Math.max(peak, count);
    }
    return peak;
  }
}
