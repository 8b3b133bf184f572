package org.cljptx.internal.cpu.loops;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Finds the values that are certain to be equal for all work-items of a group.
 *
 * <p>Local ids and all that comes from memory may vary. So may each phi between a branch on such a
 * value and the block where its paths meet again, that block included.
 */
final class Uniformity {
  private final List<BasicBlock> blocks;
  private final Map<BasicBlock, Integer> numbers = new HashMap<>();
  private final List<int[]> successors = new ArrayList<>();
  private final List<BitSet> postDominators = new ArrayList<>();
  private final Set<Value> varying = new HashSet<>();
  private final Deque<Value> pending = new ArrayDeque<>();

  Uniformity(IrFunction item) {
    blocks = item.blocks();
    blocks.forEach(block -> numbers.put(block, numbers.size()));
    for (BasicBlock block : blocks) {
      successors.add(block.successors().stream().mapToInt(this::number).toArray());
    }
    findPostDominators();
    Place.of(item).localId().forEach(this::mark);
    item.instructions().stream().filter(Uniformity::mayVaryByItself).forEach(this::mark);
    while (!pending.isEmpty()) {
      Value value = pending.remove();
      if (value.opcode() == Opcode.BR || value.opcode() == Opcode.SWITCH) {
        diverge(number(((Instruction) value).block()));
      }
      value.users().forEach(this::mark);
    }
  }

  boolean isUniform(Value value) {
    return !varying.contains(value);
  }

  private static boolean mayVaryByItself(Instruction instruction) {
    return switch (instruction.opcode()) {
      case LOAD, ALLOCA, ATOMIC_RMW, CMPXCHG -> true;
      case CALL -> !((IrFunction) ((Call) instruction).callee()).isIntrinsic();
      default -> false;
    };
  }

  private void mark(Value value) {
    if (varying.add(value)) {
      pending.add(value);
    }
  }

  private void diverge(int branch) {
    var reached = new BitSet();
    Deque<Integer> open = new ArrayDeque<>(List.of(branch));
    while (!open.isEmpty()) {
      for (int next : successors.get(open.remove())) {
        if (!reached.get(next)) {
          reached.set(next);
          blocks.get(next).phis().forEach(this::mark);
          if (next == branch || !postDominators.get(branch).get(next)) {
            open.add(next);
          }
        }
      }
    }
  }

  private void findPostDominators() {
    var returns = new BitSet();
    for (int block = 0; block < blocks.size(); block++) {
      postDominators.add(everything());
    }
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int block = blocks.size() - 1; block >= 0; block--) {
        int[] next = successors.get(block);
        BitSet common = next.length == 0 ? new BitSet() : everything();
        Arrays.stream(next).mapToObj(postDominators::get).forEach(common::and);
        common.set(block);
        boolean ends = next.length == 0 || Arrays.stream(next).anyMatch(returns::get);
        changed |= !common.equals(postDominators.set(block, common)) || ends != returns.get(block);
        returns.set(block, ends);
      }
    }
    // In an endless loop, paths are not known to meet anywhere.
    returns.flip(0, blocks.size());
    returns.stream().forEach(block -> postDominators.get(block).clear());
  }

  private BitSet everything() {
    var all = new BitSet();
    all.set(0, blocks.size());
    return all;
  }

  private int number(BasicBlock block) {
    return requireNonNull(numbers.get(block));
  }
}
