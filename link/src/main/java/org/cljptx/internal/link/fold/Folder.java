package org.cljptx.internal.link.fold;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.analysis.LoopFinder;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.internal.llvm.Value;

/**
 * Makes values of one function constant, step by step and within a budget. It changes little else,
 * as the level may be -O0 and the CPU device has yet to add its checks.
 */
final class Folder {
  private static final String PROPAGATE = "mem2reg,sccp,simplifycfg,instsimplify,simplifycfg";
  private static final String THROUGH_MEMORY = "sroa,instsimplify,gvn";
  private static final String CANONICAL_LOOPS = "loop-simplify,lcssa";

  private static final int ITERATIONS_IN_A_STEP = 16;

  /** The instructions that the function may gain. */
  private static final long LARGEST_GAIN = 200_000;

  /** Each step goes over the whole function, so a large one gets fewer, down to this many. */
  private static final int FEWEST_STEPS = 64;

  private static final int MOST_STEPS = 1_024;
  private static final long MOST_STEPS_TIMES_SIZE = 1_000_000;

  private final IrFunction function;
  private final Inliner inliner;
  private final Passes passes;
  private final Map<IrFunction, Integer> calleeSizes = new HashMap<>();
  private final long largestSize;
  private long size;
  private int steps;

  Folder(IrFunction function, Inliner inliner, Passes passes) {
    this.function = function;
    this.inliner = inliner;
    this.passes = passes;
    size = propagate(function);
    largestSize = size + LARGEST_GAIN;
  }

  /** Counts a step, and says whether the budget allows it. */
  boolean takeStep() {
    steps++;
    return steps <= FEWEST_STEPS || (steps <= MOST_STEPS && steps * size <= MOST_STEPS_TIMES_SIZE);
  }

  /** Inlines calls, and says whether there were any and they fitted. */
  boolean inline(List<Call> calls) {
    long gain = 0;
    for (Call call : calls) {
      IrFunction target = inliner.target(call);
      gain += target == null ? 0 : calleeSizes.computeIfAbsent(target, this::propagate);
    }
    if (calls.isEmpty() || size + gain > largestSize) {
      return false;
    }
    inliner.inline(calls);
    size = propagate(function);
    return true;
  }

  /** The calls in a slice that have only constant arguments, and so may give a constant. */
  List<Call> constantCalls(Slice slice) {
    return calls(slice, this::isConstantCall);
  }

  /** Those, and all calls of the program's own functions. */
  List<Call> helperCalls(Slice slice) {
    return calls(slice, (call, target) -> Origins.isUsers(target) || isConstantCall(call, target));
  }

  /** Follows values through private memory, and says whether that helped. */
  boolean forwardStores(Slice slice) {
    if (!slice.usesPrivateMemory()) {
      return false;
    }
    long before = size;
    passes.run(function, THROUGH_MEMORY);
    size = propagate(function);
    return size < before;
  }

  /**
   * Peels the counted loops that some values vary in, and says whether there were any.
   *
   * @param values finds them, once the loops have been put in shape
   */
  boolean peel(Supplier<Slice> values) {
    passes.run(function, CANONICAL_LOOPS);
    Slice slice = values.get();
    List<Loop> chosen = new ArrayList<>();
    for (Loop loop : LoopFinder.find(function)) {
      if (slice.variesIn(loop)
          && chosen.stream().noneMatch(loop::encloses)
          && Peeling.isCounted(loop)) {
        chosen.add(loop);
      }
    }
    long bodies = chosen.stream().mapToLong(loop -> loop.instructions().size()).sum();
    if (chosen.isEmpty() || size + bodies > largestSize) {
      return false;
    }
    int iterations = (int) Math.min(ITERATIONS_IN_A_STEP, (largestSize - size) / bodies);
    IrBuilder builder = function.context().newBuilder();
    chosen.forEach(loop -> Peeling.peel(loop, iterations, builder));
    size = propagate(function);
    return true;
  }

  private List<Call> calls(Slice slice, BiPredicate<Call, IrFunction> isWanted) {
    List<Call> calls = new ArrayList<>();
    for (Call call : slice.calls()) {
      IrFunction target = inliner.target(call);
      if (target != null && !Kernels.isKernel(target) && isWanted.test(call, target)) {
        calls.add(call);
      }
    }
    return calls;
  }

  /** The library's floating-point functions stay calls, as the optimiser has plans for them. */
  private boolean isConstantCall(Call call, IrFunction target) {
    return call.arguments().stream().allMatch(Value::isConstant)
        && (Origins.isUsers(target) || call.type().scalar().isInteger());
  }

  /** Propagates the constants in a function, and returns its size. */
  private int propagate(IrFunction subject) {
    subject.attributes().remove("optnone");
    passes.run(subject, PROPAGATE);
    return subject.instructions().size();
  }
}
