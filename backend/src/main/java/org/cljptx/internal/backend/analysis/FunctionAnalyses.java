package org.cljptx.internal.backend.analysis;

import java.util.List;
import org.cljptx.internal.link.analysis.Dominators;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.FlowGraph;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.analysis.LoopFinder;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.jspecify.annotations.Nullable;

/**
 * The analyses of one function, each computed at first use. They describe the function as it was
 * then: whoever changes it must make a new set.
 */
public final class FunctionAnalyses {
  private final IrFunction function;
  private @Nullable Dominators dominators;
  private @Nullable FlowGraph flowGraph;
  private @Nullable InstructionOrder order;
  private @Nullable List<Loop> loops;
  private @Nullable LikelyDivergence likelyDivergence;
  private @Nullable Uniformity uniformity;
  private @Nullable List<Instruction> globalEffects;
  private @Nullable RegisterPressure registerPressure;

  public FunctionAnalyses(IrFunction function) {
    this.function = function;
  }

  public Dominators dominators() {
    if (dominators == null) {
      dominators = new Dominators(function);
    }
    return dominators;
  }

  public FlowGraph flowGraph() {
    if (flowGraph == null) {
      flowGraph = new FlowGraph(function);
    }
    return flowGraph;
  }

  public InstructionOrder order() {
    if (order == null) {
      order = new InstructionOrder(function, dominators());
    }
    return order;
  }

  public Attendance attendance() {
    return new Attendance(flowGraph(), likelyDivergence());
  }

  /** The loops, each before those that enclose it. {@link Affine} describes their values. */
  public List<Loop> loops() {
    if (loops == null) {
      loops = List.copyOf(LoopFinder.find(function));
    }
    return loops;
  }

  public List<Loop> innermostLoops() {
    List<Loop> all = loops();
    return all.stream().filter(loop -> all.stream().noneMatch(loop::encloses)).toList();
  }

  /** The instructions of a loop that are in none of its inner loops. */
  public List<Instruction> ownInstructions(Loop loop) {
    List<Loop> inner = loops().stream().filter(loop::encloses).toList();
    return loop.instructions().stream()
        .filter(each -> inner.stream().noneMatch(other -> other.defines(each)))
        .toList();
  }

  /** For choices of speed. */
  public LikelyDivergence likelyDivergence() {
    if (likelyDivergence == null) {
      likelyDivergence = new LikelyDivergence(List.of(function));
    }
    return likelyDivergence;
  }

  /** For proofs that a rewrite is legal. */
  public Uniformity uniformity() {
    if (uniformity == null) {
      uniformity = new Uniformity(function);
    }
    return uniformity;
  }

  /** The instructions that may change global memory, or let another work-item's changes be seen. */
  public List<Instruction> globalEffects() {
    if (globalEffects == null) {
      globalEffects =
          function.instructions().stream().filter(Effects::disturbsGlobalMemory).toList();
    }
    return globalEffects;
  }

  public RegisterPressure registerPressure() {
    if (registerPressure == null) {
      registerPressure = new RegisterPressure(function);
    }
    return registerPressure;
  }
}
