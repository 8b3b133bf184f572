package org.cljptx.internal.backend.opt;

import org.cljptx.internal.backend.opt.loop.CarriedProducts;
import org.cljptx.internal.backend.opt.loop.GuardedBlocks;
import org.cljptx.internal.backend.opt.loop.IndexSplitting;
import org.cljptx.internal.backend.opt.loop.InvariantDivision;
import org.cljptx.internal.backend.opt.loop.LookaheadUnroller;
import org.cljptx.internal.backend.opt.loop.OverlapVersioning;
import org.cljptx.internal.backend.opt.loop.PartialUnrolling;
import org.cljptx.internal.backend.opt.loop.PointerStepping;
import org.cljptx.internal.backend.opt.loop.UnrollPlanner;
import org.cljptx.internal.backend.opt.maths.Approximations;
import org.cljptx.internal.backend.opt.maths.Contraction;
import org.cljptx.internal.backend.opt.maths.DenormalScaling;
import org.cljptx.internal.backend.opt.maths.DoubleDivision;
import org.cljptx.internal.backend.opt.maths.DoubleLiterals;
import org.cljptx.internal.backend.opt.maths.FaultyFolds;
import org.cljptx.internal.backend.opt.maths.FloatDivision;
import org.cljptx.internal.backend.opt.maths.MathsCalls;
import org.cljptx.internal.backend.opt.maths.PreciseDivisions;
import org.cljptx.internal.backend.opt.maths.ScaledDivision;
import org.cljptx.internal.backend.opt.maths.SharedProducts;
import org.cljptx.internal.backend.opt.maths.WideIntegers;
import org.cljptx.internal.backend.opt.maths.WideNarrowing;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.link.target.LinkOptions;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.internal.llvm.TargetMachine;

/** Runs LLVM's passes and our own, tuned for a GPU. docs/optimizer.md gives the reasons. */
public final class Optimizer {
  /** Enough to get variables into registers and to learn the real size of each function. */
  private static final String TIDY = "lower-expect,sroa,early-cse,simplifycfg";

  /** Named plainly, the pass aborts the process if one round leaves it more to do. */
  private static final String COMBINE = "instcombine<no-verify-fixpoint>";

  private static final String CANONICAL_LOOPS = "loop-simplify,lcssa";
  private static final String UNROLL_MARKED =
      "loop(loop-unroll-full),sroa,early-cse<memssa>,"
          + COMBINE
          + ",simplifycfg,"
          + CANONICAL_LOOPS;
  private static final String HOIST =
      "gvn,loop-mssa(licm),dse," + COMBINE + ",simplifycfg," + CANONICAL_LOOPS;

  /** What LLVM's default pipeline does after simplification, less what only serves a CPU. */
  private static final String FINISH =
      "function(loop-unroll<O3>,sroa,infer-alignment,"
          + COMBINE
          + ",loop-mssa(licm),instsimplify,div-rem-pairs,simplifycfg,infer-address-spaces,dce),"
          + "globaldce,constmerge";

  /** The depth of the loop nests that can be unrolled completely. */
  private static final int UNROLL_ROUNDS = 6;

  /** The widest access to memory. */
  private static final int VECTOR_ALIGNMENT = 16;

  private final IrModule module;
  private final LinkOptions options;
  private final Passes passes;
  private final IrBuilder builder;
  private final FaultyFolds faultyFolds;

  public Optimizer(IrModule module, LinkOptions options, TargetMachine machine) {
    this.module = module;
    this.options = options;
    this.passes = new Passes(machine);
    this.builder = module.context().newBuilder();
    this.faultyFolds = new FaultyFolds(module);
  }

  public Passes passes() {
    return passes;
  }

  /** Inlines first, so that lowering and all later passes see most kernels as one function. */
  public void inline() {
    for (IrFunction function : module.definedFunctions()) {
      function.attributes().add("convergent", "nounwind");
    }
    if (!options.isOptimizing()) {
      passes.run(module, "always-inline,globaldce");
      return;
    }
    PreciseDivisions.protect(module, builder);
    faultyFolds.preventWhileInlining();
    passes.run(module, "function(" + TIDY + "),cgscc(function-attrs)");
    Synchronization.protect(module);
    InlinePlanner.plan(module);
    String inline = "cgscc(inline<only-mandatory>,function(" + TIDY + ")),globaldce";
    MathsCalls maths = MathsCalls.holdBack(module);
    passes.run(module, inline);
    if (maths.release(passes)) {
      passes.run(module, inline);
    }
  }

  /** The scalar and loop optimisations, after which each address is in its final form. */
  public void simplify() {
    if (!options.isOptimizing()) {
      for (IrFunction function : module.definedFunctions()) {
        FloatDivision.lower(function, builder);
        WideIntegers.lower(function, builder);
      }
      return;
    }
    WorkGroupSizes.fold(module);
    alignLocalArrays();
    passes.run(module, "function(infer-address-spaces,simplifycfg<hoist-common-insts>)");
    faultyFolds.preventWhereLikely();
    for (IrFunction function : module.definedFunctions()) {
      WideNarrowing.run(function, builder);
      AddressChains.cut(function, builder);
      AddressChains.cutBeforeUnrolling(function, builder);
    }
    if (isAggressive()) {
      module.definedFunctions().forEach(function -> IndexSplitting.run(function, builder));
    }
    passes.run(
        module,
        "thinlto-pre-link<O"
            + options.optimizationLevel()
            + ">,function(infer-address-spaces,float2int,lower-constant-intrinsics,simplifycfg,loop(loop-rotate))");
    Approximations.fold(module, passes);
    module.definedFunctions().forEach(this::specialize);
    Approximations.fold(module, passes);
    passes.run(module, "globaldce");
  }

  public void finish() {
    if (!options.isOptimizing()) {
      passes.run(module, "globaldce");
      return;
    }
    module.definedFunctions().forEach(function -> BulkCopies.expand(function, builder));
    passes.run(module, FINISH);
    faultyFolds.lift();
    for (IrFunction function : module.definedFunctions()) {
      if (isAggressive()
          && Kernels.isKernel(function)
          && AlignmentVersioning.run(function, builder)) {
        passes.run(function, "instsimplify,simplifycfg");
      }
      // LLVM infers an invalid range from a store whose offset overflows.
      function.parameters().forEach(parameter -> parameter.attributes().remove("initializes"));
      VectorIndexing.lower(function, builder);
      GuardedBlocks.keepBranches(function, builder);
      if (isAggressive()) {
        shareReciprocals(function);
      }
      CarriedProducts.recompute(function, builder);
      SharedProducts.keepRounded(function, builder);
      Contraction.run(function);
      WideRotations.lower(function, builder);
      PrivateAccesses.lower(function, builder);
      AddressChains.cut(function, builder);
      AddressChains.prevent(function, builder);
      // An indirect jump is slow where lanes disagree, and ptxas makes its own where it pays.
      function.attributes().addString("no-jump-tables", "true");
    }
    DenormalScaling.drop(module);
    DoubleLiterals.pool(module);
  }

  private void shareReciprocals(IrFunction function) {
    boolean changed = ScaledDivision.expand(function, builder);
    changed |= DoubleDivision.share(function, builder);
    if (changed) {
      passes.run(function, "early-cse,loop-mssa(licm),early-cse");
    }
  }

  /** Whether to trade the size of the code for its speed. */
  private boolean isAggressive() {
    return options.optimizationLevel() >= 2;
  }

  private void specialize(IrFunction function) {
    boolean changed = isAggressive() && unrollFully(function);
    if (Kernels.isKernel(function)) {
      ReadOnlyLoads.mark(function);
    }
    if (WideIntegers.lower(function, builder)) {
      passes.run(function, "early-cse," + COMBINE + ",simplifycfg," + HOIST);
    }
    changed |= FlatSwitches.run(function, builder);
    changed |= FloatDivision.lower(function, builder);
    changed |= isAggressive() && InvariantDivision.run(function, builder);

    changed |= isAggressive() && OverlapVersioning.run(function, builder, passes);
    passes.run(function, changed ? HOIST : CANONICAL_LOOPS);
    if (isAggressive()) {
      if (PointerStepping.run(function, builder)) {
        passes.run(function, "dce,lcssa");
      }
      LookaheadUnroller.run(function, builder);
      PartialUnrolling.request(function);
    }
  }

  private boolean unrollFully(IrFunction function) {
    var planner = new UnrollPlanner(function, builder);
    int rounds = 0;
    while (rounds < UNROLL_ROUNDS && planner.plan()) {
      passes.run(function, UNROLL_MARKED);
      rounds++;
    }
    return rounds > 0;
  }

  /** Lets the back end join neighbouring accesses, unless the padding could exhaust the memory. */
  private void alignLocalArrays() {
    DataLayout layout = module.dataLayout();
    for (GlobalVariable variable : module.variables()) {
      if (variable.addressSpace() == AddressSpace.LOCAL
          && layout.sizeOf(variable.valueType()) % VECTOR_ALIGNMENT == 0) {
        variable.setAlignment(Math.max(VECTOR_ALIGNMENT, layout.alignmentOf(variable)));
      }
    }
  }
}
