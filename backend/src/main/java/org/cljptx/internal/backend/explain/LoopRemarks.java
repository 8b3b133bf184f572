package org.cljptx.internal.backend.explain;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.cljptx.internal.backend.analysis.FunctionAnalyses;
import org.cljptx.internal.backend.opt.loop.PartialUnrolling;
import org.cljptx.internal.backend.pass.Remark;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.analysis.LoopFinder;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.DebugPosition;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.jspecify.annotations.Nullable;

/**
 * Says what became of each loop. LLVM does most of the unrolling and does not tell, so this counts
 * the copies of each operation of the source.
 */
final class LoopRemarks {
  /** An operation of the source. */
  private record Operation(DebugPosition position, Opcode opcode) {}

  /** How often some code does each operation. A vector counts once for each lane. */
  private record Census(Map<Operation, Integer> counts) {
    static Census of(Stream<Instruction> code) {
      Map<Operation, Integer> counts = new HashMap<>();
      code.filter(instruction -> instruction.opcode() != Opcode.BR && !(instruction instanceof Phi))
          .forEach(
              instruction -> {
                DebugPosition position = instruction.debugPosition();
                IrType type = instruction.type();
                if (position != null) {
                  int lanes = type.isVector() ? type.vectorLength() : 1;
                  counts.merge(new Operation(position, instruction.opcode()), lanes, Integer::sum);
                }
              });
      return new Census(counts);
    }

    /** By how much most of the operations that remain have multiplied. */
    int growthSince(Census earlier) {
      Map<Integer, Integer> votes = new TreeMap<>(Comparator.reverseOrder());
      counts.forEach(
          (operation, count) -> {
            int before = earlier.counts.getOrDefault(operation, 0);
            if (before > 0 && !FOLDING.contains(operation.opcode())) {
              votes.merge(Math.max(1, count / before), 1, Integer::sum);
            }
          });
      return votes.entrySet().stream()
          .max(Map.Entry.comparingByValue())
          .map(Map.Entry::getKey)
          .orElse(1);
    }
  }

  /** The copies of these merge, as they count iterations and form addresses. */
  private static final Set<Opcode> FOLDING =
      EnumSet.of(Opcode.ICMP, Opcode.GET_ELEMENT_PTR, Opcode.SEXT, Opcode.ZEXT, Opcode.TRUNC);

  /** A loop just before partial unrolling. */
  private record Rolled(Census census, boolean isInnermost, @Nullable String obstacle) {}

  private final Set<DebugPosition> written = new LinkedHashSet<>();
  private final Set<DebugPosition> askForFullUnrolling = new HashSet<>();
  private final Map<DebugPosition, Rolled> rolled = new HashMap<>();

  LoopRemarks(KernelCode kernel) {
    for (Loop loop : kernel.loops().toList()) {
      DebugPosition keyword = loop.backEdge().debugPosition();
      if (keyword != null) {
        kernel.sourceLoops().add(loop);
        written.add(keyword);
        if (loop.asksForFullUnrolling()) {
          askForFullUnrolling.add(keyword);
        }
      }
    }
  }

  void measure(KernelCode kernel) {
    List<Loop> all = kernel.loops().toList();
    copies(kernel)
        .forEach(
            (keyword, copies) -> {
              Loop loop = copies.get(0);
              rolled.put(
                  keyword,
                  new Rolled(
                      census(loop),
                      all.stream().noneMatch(loop::encloses),
                      PartialUnrolling.obstacle(loop)));
            });
  }

  void report(KernelCode kernel) {
    Map<DebugPosition, List<Loop>> remaining = copies(kernel);
    Set<DebugPosition> inUnknownCycles = loopsInUnknownCycles(kernel);
    for (DebugPosition keyword : written) {
      List<Loop> copies = remaining.get(keyword);
      Rolled before = rolled.get(keyword);
      String fate = null;
      if (copies == null && !inUnknownCycles.contains(keyword)) {
        fate = "loop is unrolled completely, or folded away";
      } else if (copies != null && before != null) {
        fate = fateOf(copies, before, askForFullUnrolling.contains(keyword));
      }
      if (fate != null) {
        kernel.add(new Remark(Remark.Topic.UNROLLING, keyword, fate));
      }
    }
  }

  private static @Nullable String fateOf(List<Loop> copies, Rolled before, boolean askedForAll) {
    // An outer loop grows with the loops in it, so its copies cannot be counted.
    int factor =
        before.isInnermost
            ? copies.stream()
                .mapToInt(loop -> census(loop).growthSince(before.census))
                .max()
                .orElse(1)
            : 1;
    if (askedForAll) {
      return "loop is not unrolled completely in spite of '#pragma unroll': its trip count is not a small constant"
          + (factor > 1 ? "; it is unrolled by " + factor : "");
    }
    if (!before.isInnermost) {
      return null;
    }
    return factor > 1
        ? "loop is unrolled by " + factor
        : "loop is not unrolled" + (before.obstacle == null ? "" : ": " + before.obstacle);
  }

  private static Census census(Loop loop) {
    return Census.of(loop.instructions().stream());
  }

  private static Map<DebugPosition, List<Loop>> copies(KernelCode kernel) {
    Map<DebugPosition, List<Loop>> copies = new HashMap<>();
    for (Loop loop : kernel.loops().toList()) {
      kernel
          .sourceLoops()
          .positionOf(loop)
          .ifPresent(keyword -> copies.computeIfAbsent(keyword, k -> new ArrayList<>()).add(loop));
    }
    return copies;
  }

  /** A loop with several back edges or entries is no {@link Loop}, but it has not gone. */
  private static Set<DebugPosition> loopsInUnknownCycles(KernelCode kernel) {
    Set<DebugPosition> found = new HashSet<>();
    for (IrFunction function : kernel.functions()) {
      if (hasUnknownCycle(function, kernel.context().analyses(function))) {
        for (BasicBlock block : function.blocks()) {
          DebugPosition branch = requireNonNull(block.terminator()).debugPosition();
          kernel.sourceLoops().loopOf(branch).ifPresent(found::add);
        }
      }
    }
    return found;
  }

  private static boolean hasUnknownCycle(IrFunction function, FunctionAnalyses analyses) {
    long backEdges =
        function.blocks().stream()
            .filter(analyses.dominators()::isReachable)
            .flatMap(
                block ->
                    block.successors().stream()
                        .filter(target -> analyses.dominators().dominates(target, block)))
            .count();
    return backEdges > analyses.loops().size() || LoopFinder.isIrreducible(function);
  }
}
