package org.cljptx.internal.cpu.lower;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Numbers the waits of a kernel so that diverged lanes meet again as early as they can, if the
 * scheduler always runs those at the lowest number.
 *
 * <p>The numbers follow a weak topological order (Bourdoncle, 1993): a block comes before its
 * successors, and a loop stays in one piece. A loop that asks which lanes are active gets one more
 * wait, at its head but numbered as its end, so that no lane starts an iteration early.
 */
final class WaitPoints {
  // Of cpu.wait in waits.ll.
  private static final int POINT_OPERAND = 0;
  private static final int STATE_OPERAND = 1;
  private static final long ASKS_ACTIVE_LANES = Layout.State.ASKS_ACTIVE_LANES.number();

  private final IrFunction wait;
  private final IrBuilder builder;
  private final Constants constants;
  private int points;
  private int questions;

  WaitPoints(IrFunction wait, IrBuilder builder) {
    this.wait = wait;
    this.builder = builder;
    this.constants = wait.context().constants();
  }

  void number(IrFunction entry) {
    number(List.of(entry.entry()), new HashSet<>(entry.blocks()));
  }

  private void number(List<BasicBlock> roots, Set<BasicBlock> region) {
    for (List<BasicBlock> component : new Components(roots, region).inOrder) {
      BasicBlock head = component.get(0);
      int questionsBefore = questions;
      head.instructions().forEach(this::numberIfWait);
      if (component.size() > 1 || head.successors().contains(head)) {
        number(head.successors(), new HashSet<>(component.subList(1, component.size())));
        if (questions > questionsBefore) {
          gatherLanesAt(head);
        }
      }
    }
  }

  private void numberIfWait(Instruction instruction) {
    if (instruction instanceof Call call && call.callee().equals(wait)) {
      call.setOperand(POINT_OPERAND, constants.i64(points++));
      if (call.operand(STATE_OPERAND).asInteger().orElseThrow() == ASKS_ACTIVE_LANES) {
        questions++;
      }
    }
  }

  private void gatherLanesAt(BasicBlock head) {
    builder.positionBefore(
        head.instructions().stream().filter(i -> !(i instanceof Phi)).findFirst().orElseThrow());
    Value zero = constants.i32(0);
    Value item = head.function().parameter(0);
    builder.call(
        wait, constants.i64(points++), constants.i64(ASKS_ACTIVE_LANES), zero, zero, zero, item);
  }

  /** Tarjan's strongly connected components of a region, each with its head first. */
  private static final class Components {
    private static final int FINISHED = Integer.MAX_VALUE;

    final Deque<List<BasicBlock>> inOrder = new ArrayDeque<>();
    private final Set<BasicBlock> region;
    private final Map<BasicBlock, Integer> depths = new HashMap<>();
    private final List<BasicBlock> stack = new ArrayList<>();

    Components(List<BasicBlock> roots, Set<BasicBlock> region) {
      this.region = region;
      roots.forEach(this::visit);
    }

    /** Returns the least depth on the stack that a block reaches. */
    private int visit(BasicBlock block) {
      Integer known = region.contains(block) ? depths.get(block) : Integer.valueOf(FINISHED);
      if (known != null) {
        return known;
      }
      int depth = stack.size();
      depths.put(block, depth);
      stack.add(block);
      int reached = depth;
      for (BasicBlock successor : block.successors()) {
        reached = Math.min(reached, visit(successor));
      }
      if (reached == depth) {
        List<BasicBlock> component = stack.subList(depth, stack.size());
        inOrder.addFirst(List.copyOf(component));
        component.forEach(member -> depths.put(member, FINISHED));
        component.clear();
      }
      return reached;
    }
  }
}
