package org.cljptx.internal.backend;

import static org.cljptx.internal.backend.pass.Level.O0;
import static org.cljptx.internal.backend.pass.Level.O1;
import static org.cljptx.internal.backend.pass.Level.O2;
import static org.cljptx.internal.backend.pass.Level.ONLY_O0;
import static org.cljptx.internal.backend.pass.LlvmPass.CANONICAL_LOOPS;
import static org.cljptx.internal.backend.pass.LlvmPass.COMBINE;
import static org.cljptx.internal.backend.pass.Row.optional;
import static org.cljptx.internal.backend.pass.Row.required;

import java.util.List;
import org.cljptx.internal.backend.explain.Explainer;
import org.cljptx.internal.backend.lower.ConstantMemory;
import org.cljptx.internal.backend.lower.CopyEvents;
import org.cljptx.internal.backend.lower.CudaAbi;
import org.cljptx.internal.backend.lower.FinalVerification;
import org.cljptx.internal.backend.lower.FunctionAttributes;
import org.cljptx.internal.backend.lower.ImageDeclarations;
import org.cljptx.internal.backend.lower.ImageNames;
import org.cljptx.internal.backend.lower.KernelAttributes;
import org.cljptx.internal.backend.lower.KernelDirectives;
import org.cljptx.internal.backend.lower.MatrixProducts;
import org.cljptx.internal.backend.lower.Printf;
import org.cljptx.internal.backend.lower.PseudoOpLowering;
import org.cljptx.internal.backend.lower.PtxNames;
import org.cljptx.internal.backend.lower.Reconvergence;
import org.cljptx.internal.backend.lower.TargetChecks;
import org.cljptx.internal.backend.opt.AlignmentVersioning;
import org.cljptx.internal.backend.opt.BulkCopies;
import org.cljptx.internal.backend.opt.EarlyLoads;
import org.cljptx.internal.backend.opt.FlatConditions;
import org.cljptx.internal.backend.opt.FlatSwitches;
import org.cljptx.internal.backend.opt.IndexFields;
import org.cljptx.internal.backend.opt.InlinePlanner;
import org.cljptx.internal.backend.opt.LocalAlignment;
import org.cljptx.internal.backend.opt.LocalScopes;
import org.cljptx.internal.backend.opt.LoopCalls;
import org.cljptx.internal.backend.opt.NeighbourAddresses;
import org.cljptx.internal.backend.opt.NoJumpTables;
import org.cljptx.internal.backend.opt.PrivateAccesses;
import org.cljptx.internal.backend.opt.ReadOnlyLoads;
import org.cljptx.internal.backend.opt.StoreSinking;
import org.cljptx.internal.backend.opt.Synchronization;
import org.cljptx.internal.backend.opt.VectorIndexing;
import org.cljptx.internal.backend.opt.WarpBarriers;
import org.cljptx.internal.backend.opt.WideRotations;
import org.cljptx.internal.backend.opt.WorkGroupSizes;
import org.cljptx.internal.backend.opt.loop.CarriedProducts;
import org.cljptx.internal.backend.opt.loop.FetchBatching;
import org.cljptx.internal.backend.opt.loop.FullUnrolling;
import org.cljptx.internal.backend.opt.loop.GuardedBlocks;
import org.cljptx.internal.backend.opt.loop.IndexSplitting;
import org.cljptx.internal.backend.opt.loop.InvariantDivision;
import org.cljptx.internal.backend.opt.loop.LoadBatching;
import org.cljptx.internal.backend.opt.loop.LookaheadUnroller;
import org.cljptx.internal.backend.opt.loop.OverlapVersioning;
import org.cljptx.internal.backend.opt.loop.PartialUnrolling;
import org.cljptx.internal.backend.opt.loop.PointerStepping;
import org.cljptx.internal.backend.opt.loop.Prefetching;
import org.cljptx.internal.backend.opt.loop.SearchLoops;
import org.cljptx.internal.backend.opt.loop.TilePipelining;
import org.cljptx.internal.backend.opt.maths.Approximations;
import org.cljptx.internal.backend.opt.maths.Contraction;
import org.cljptx.internal.backend.opt.maths.DenormalScaling;
import org.cljptx.internal.backend.opt.maths.DoubleDivision;
import org.cljptx.internal.backend.opt.maths.DoubleLiterals;
import org.cljptx.internal.backend.opt.maths.FloatDivision;
import org.cljptx.internal.backend.opt.maths.InvariantApproximations;
import org.cljptx.internal.backend.opt.maths.MathsCalls;
import org.cljptx.internal.backend.opt.maths.PreciseDivisions;
import org.cljptx.internal.backend.opt.maths.ScaledDivision;
import org.cljptx.internal.backend.opt.maths.SharedProducts;
import org.cljptx.internal.backend.opt.maths.WideIntegers;
import org.cljptx.internal.backend.opt.maths.WideNarrowing;
import org.cljptx.internal.backend.pass.LlvmPass.OnFunction;
import org.cljptx.internal.backend.pass.LlvmPass.OnModule;
import org.cljptx.internal.backend.pass.PassTable;
import org.cljptx.internal.backend.pass.Row;
import org.cljptx.internal.backend.settle.Fusion;
import org.cljptx.internal.backend.settle.HiddenOperands;
import org.cljptx.internal.backend.settle.SignBits;
import org.cljptx.internal.backend.variant.Variants;
import org.cljptx.internal.backend.workaround.AddressChains;
import org.cljptx.internal.backend.workaround.AssumedRanges;
import org.cljptx.internal.backend.workaround.CachedAnnotations;
import org.cljptx.internal.backend.workaround.CallNumbers;
import org.cljptx.internal.backend.workaround.DebugRepairs;
import org.cljptx.internal.backend.workaround.DeviceCalls;
import org.cljptx.internal.backend.workaround.DisguisedPointers;
import org.cljptx.internal.backend.workaround.ExactShifts;
import org.cljptx.internal.backend.workaround.FalseFusions;
import org.cljptx.internal.backend.workaround.FalseRotations;
import org.cljptx.internal.backend.workaround.FaultyFolds;
import org.cljptx.internal.backend.workaround.FilePaths;
import org.cljptx.internal.backend.workaround.GenericNulls;
import org.cljptx.internal.backend.workaround.HalfDenormals;
import org.cljptx.internal.backend.workaround.HalfInsertions;
import org.cljptx.internal.backend.workaround.HalfSigns;
import org.cljptx.internal.backend.workaround.HighProducts;
import org.cljptx.internal.backend.workaround.ImpossibleCasts;
import org.cljptx.internal.backend.workaround.InitializedRanges;
import org.cljptx.internal.backend.workaround.InitializerCycles;
import org.cljptx.internal.backend.workaround.LoopEntries;
import org.cljptx.internal.backend.workaround.MemoryOrders;
import org.cljptx.internal.backend.workaround.MixedSigns;
import org.cljptx.internal.backend.workaround.NarrowIntegers;
import org.cljptx.internal.backend.workaround.NegativeOffsets;
import org.cljptx.internal.backend.workaround.PackedHalves;
import org.cljptx.internal.backend.workaround.PrivateAtomics;
import org.cljptx.internal.backend.workaround.UndefinedInputs;
import org.cljptx.internal.backend.workaround.UndonePacking;
import org.cljptx.internal.backend.workaround.VectorsOfHalves;
import org.cljptx.internal.backend.workaround.WrappedFactors;
import org.cljptx.internal.backend.workaround.ZeroBounds;
import org.cljptx.program.Abi;

/** Every pass from the linked module to PTX, in order. docs/optimizer.md explains each. */
public final class GpuPasses {
  /** Enough to get variables into registers and to learn the true size of each function. */
  private static final String TIDY = "function(lower-expect,sroa,early-cse,simplifycfg)";

  private static final String INLINE = "cgscc(inline<only-mandatory>," + TIDY + "),globaldce";
  private static final String INFER_SPACES =
      "function(infer-address-spaces,simplifycfg<hoist-common-insts>)";
  private static final String SIMPLIFY =
      "thinlto-pre-link<On>,function(infer-address-spaces,float2int,lower-constant-intrinsics,"
          + "simplifycfg,loop(loop-rotate))";
  private static final String HOIST = "gvn,loop-mssa(licm),dse," + COMBINE + ",simplifycfg";
  private static final String REFOLD =
      "early-cse," + COMBINE + ",simplifycfg," + HOIST + "," + CANONICAL_LOOPS;

  /** What LLVM's default pipeline does after simplification, less what only serves a CPU. */
  private static final String FINISH =
      "function(loop-unroll<O3>,sroa,infer-alignment,"
          + COMBINE
          + ",loop-mssa(licm),instsimplify,div-rem-pairs,simplifycfg,infer-address-spaces,dce),"
          + "globaldce,constmerge";

  private GpuPasses() {}

  /** A table for one compilation, as the rows of one pass may share state. */
  public static PassTable table() {
    return table(new Variants(Variants.Request.NONE));
  }

  static PassTable table(Variants variants) {
    var folds = new FaultyFolds.Stages();
    var cycles = new InitializerCycles();
    var explainer = new Explainer();
    return new PassTable(
        join(
            List.of(
                inlining(folds, explainer, variants),
                scalars(folds),
                loops(explainer, variants),
                memoryAndCalls(folds, explainer),
                lateRewrites(),
                settling(variants),
                lastRewrites(explainer),
                legalization())),
        join(List.of(codeGeneration(folds, cycles), ptxRewrites(cycles))));
  }

  /** Inlining comes first, so that later passes see most kernels as one function. */
  private static List<Row> inlining(
      FaultyFolds.Stages folds, Explainer explainer, Variants variants) {
    var maths = new MathsCalls();
    var loopCalls = new LoopCalls();
    return List.of(
        required("matrix-products", O0, new MatrixProducts()),
        required("ptx-names", O0, new PtxNames()),
        optional("remarks.source", O1, explainer.source()).after("ptx-names"),
        required("variant.survey", O0, variants.survey()).after("ptx-names"),
        required("image-names", O0, new ImageNames()).under(Abi.OPENCL).after("ptx-names"),
        optional("memory-orders", O0, new MemoryOrders()),
        required("function-attributes", O0, new FunctionAttributes()),
        required("always-inline", ONLY_O0, new OnModule("always-inline,globaldce")),
        required("precise-divisions", O1, new PreciseDivisions()),
        optional("faulty-folds.inlining", O1, folds.inlining()),
        required("tidy", O1, new OnModule(TIDY + ",cgscc(function-attrs)"))
            .after("function-attributes"),
        required("synchronization", O1, new Synchronization()).after("memory-orders", "tidy"),
        optional("loop-calls.survey", O2, loopCalls.survey()).after("tidy"),
        optional("inline-planner", O1, new InlinePlanner()).after("tidy", "loop-calls.survey"),
        optional("maths-calls.hold", O1, maths.holdBack()).after("inline-planner"),
        required("inline", O1, new OnModule(INLINE))
            .after("precise-divisions", "synchronization", "inline-planner"),
        optional("loop-calls.inline", O2, loopCalls.inline(new OnModule(INLINE))).after("inline"),
        optional("maths-calls.release", O1, maths.release(new OnModule(INLINE)))
            .after("maths-calls.hold", "inline"),
        required("printf", O0, new Printf()).after("inline"),
        optional("local-scopes", O1, new LocalScopes()).after("inline"),
        required("cuda-abi", O0, new CudaAbi()).under(Abi.CUDA).after("ptx-names"));
  }

  /** Scalar optimisation. */
  private static List<Row> scalars(FaultyFolds.Stages folds) {
    return List.of(
        optional("work-group-sizes", O1, new WorkGroupSizes()).after("cuda-abi"),
        optional("local-alignment", O1, new LocalAlignment()),
        optional("infer-spaces", O1, new OnModule(INFER_SPACES)).after("inline"),
        optional("store-sinking", O2, new StoreSinking()).after("infer-spaces"),
        optional("faulty-folds.simplify", O1, folds.simplification()).after("infer-spaces"),
        optional("wide-narrowing", O1, new WideNarrowing()),
        optional("address-chains.early", O1, AddressChains.early()),
        optional("index-splitting", O2, new IndexSplitting()).after("infer-spaces"),
        optional("simplify", O1, new OnModule(SIMPLIFY))
            .after("faulty-folds.simplify", "address-chains.early", "index-splitting"),
        optional("approximations.early", O1, new Approximations()).after("simplify"));
  }

  /** Loops and divisions, after which each address is in its final form. */
  private static List<Row> loops(Explainer explainer, Variants variants) {
    return List.of(
        optional("full-unrolling", O2, new FullUnrolling()).after("simplify"),
        required("copy-events", O0, new CopyEvents()).after("full-unrolling"),
        optional("read-only-loads", O1, new ReadOnlyLoads()).after("full-unrolling"),
        required("wide-integers", O0, new WideIntegers()).after("wide-narrowing", "simplify"),
        optional("wide-cleanup", O1, new OnFunction(REFOLD)).whereChangedBy("wide-integers"),
        optional("flat-switches", O1, new FlatSwitches()),
        optional("flat-conditions", O2, new FlatConditions()),
        required("float-division", O0, new FloatDivision()).after("simplify"),
        optional("invariant-approximations", O2, new InvariantApproximations())
            .after("float-division"),
        optional("invariant-division", O2, new InvariantDivision()).after("wide-cleanup"),
        optional("overlap-versioning", O2, new OverlapVersioning()).after("full-unrolling"),
        optional("hoist", O1, new OnFunction(HOIST))
            .whereChangedBy(
                "full-unrolling",
                "flat-switches",
                "flat-conditions",
                "float-division",
                "invariant-approximations",
                "invariant-division",
                "overlap-versioning"),
        required("canonical-loops", O1, new OnFunction(CANONICAL_LOOPS)).after("hoist"),
        optional("pointer-stepping", O2, new PointerStepping())
            .after("read-only-loads", "canonical-loops"),
        required("stepping-cleanup", O2, new OnFunction("dce,lcssa"))
            .whereChangedBy("pointer-stepping"),
        optional("remarks.rolled", O1, explainer.beforeUnrolling()).after("remarks.source"),
        optional("prefetching", O2, new Prefetching(/* isKnownSmall= */ false))
            .after("stepping-cleanup"),
        optional("search-loops", O2, new SearchLoops()).after("stepping-cleanup"),
        optional("load-batching", O2, new LoadBatching()).after("stepping-cleanup"),
        required("leading-cleanup", O2, new OnFunction("early-cse," + CANONICAL_LOOPS))
            .whereChangedBy("search-loops", "load-batching"),
        required("variant.loops", O2, variants.loopSurvey()).after("stepping-cleanup"),
        optional("lookahead-unroller", O2, new LookaheadUnroller())
            .after("canonical-loops", "stepping-cleanup"),
        optional("fetch-batching", O2, new FetchBatching()).after("canonical-loops"),
        optional("partial-unrolling", O2, new PartialUnrolling()).after("lookahead-unroller"),
        optional("approximations.late", O1, new Approximations())
            .after("full-unrolling", "float-division"),
        required("drop-unused.early", O1, new OnModule("globaldce")));
  }

  /** Memory and calls, and LLVM's last optimisations. */
  private static List<Row> memoryAndCalls(FaultyFolds.Stages folds, Explainer explainer) {
    return List.of(
        required("constant-memory", O0, new ConstantMemory())
            .after("cuda-abi", "drop-unused.early"),
        optional("device-calls", O0, new DeviceCalls()).after("simplify"),
        required("drop-unused.late", ONLY_O0, new OnModule("globaldce")),
        optional("bulk-copies", O1, new BulkCopies()).after("constant-memory", "device-calls"),
        optional("finish", O1, new OnModule(FINISH)).after("partial-unrolling", "bulk-copies"),
        optional("faulty-folds.lift", O1, folds.lifting()).after("finish"),
        optional("remarks.unrolled", O1, explainer.afterUnrolling())
            .after("remarks.rolled", "finish"));
  }

  /** Rewrites that instcombine would undo. */
  private static List<Row> lateRewrites() {
    return List.of(
        optional("alignment-versioning", O2, new AlignmentVersioning()).after("finish"),
        optional("alignment-cleanup", O2, new OnFunction("instsimplify,simplifycfg"))
            .whereChangedBy("alignment-versioning"),
        optional("neighbour-addresses", O2, new NeighbourAddresses()).after("alignment-cleanup"),
        optional("neighbour-cleanup", O2, new OnFunction("dce"))
            .whereChangedBy("neighbour-addresses"),
        optional("initialized-ranges", O1, new InitializedRanges()).after("finish"),
        optional("no-jump-tables", O1, new NoJumpTables()).after("simplify"),
        optional("vector-indexing", O1, new VectorIndexing()).after("finish"),
        optional("guarded-blocks", O1, new GuardedBlocks()).after("alignment-cleanup"),
        optional("scaled-division", O2, new ScaledDivision()).after("finish", "guarded-blocks"),
        optional("double-division", O2, new DoubleDivision()).after("finish"),
        optional("share-reciprocals", O2, new OnFunction("early-cse,loop-mssa(licm),early-cse"))
            .whereChangedBy("scaled-division", "double-division"),
        optional("carried-products", O1, new CarriedProducts()).after("share-reciprocals"),
        required("shared-products", O1, new SharedProducts()).after("carried-products"),
        optional("contraction", O1, new Contraction()).after("shared-products"),
        optional("denormal-scaling", O1, new DenormalScaling()).after("guarded-blocks"));
  }

  /** Fixes every bit of each result. A variant is the same code up to here. */
  private static List<Row> settling(Variants variants) {
    return List.of(
        required("fusion", O1, new Fusion()).after("contraction", "denormal-scaling"),
        required("fusion-cleanup", O1, new OnFunction("dce")).whereChangedBy("fusion"),
        required("sign-bits", O1, new SignBits()).after("fusion-cleanup"),
        optional("approximations.last", O1, new Approximations()).after("fusion"),
        required("hidden-operands", O1, new HiddenOperands(/* idsAreBounded= */ false))
            .after("approximations.last"),
        required("variant.specialize", O1, variants.specialization())
            .after("variant.survey", "sign-bits", "hidden-operands"));
  }

  /** Rewrites that change no result, and that simplifying a variant would undo. */
  private static List<Row> lastRewrites(Explainer explainer) {
    return List.of(
        optional("tile-pipelining", O2, new TilePipelining(/* isKnownSmall= */ false))
            .after("variant.specialize"),
        optional("early-loads", O2, new EarlyLoads()).after("variant.specialize"),
        optional("warp-barriers", O1, new WarpBarriers()).after("early-loads"),
        optional("index-fields", O2, new IndexFields()).after("finish"),
        optional("fields-cleanup", O2, new OnFunction("early-cse")).whereChangedBy("index-fields"),
        optional("wide-rotations", O1, new WideRotations()).after("finish"),
        optional("remarks.memory", O1, explainer.memory()).after("alignment-cleanup"),
        optional("private-accesses", O1, new PrivateAccesses()).after("finish"),
        optional("address-chains.late", O1, AddressChains.late()).after("share-reciprocals"),
        optional("double-literals", O1, new DoubleLiterals())
            .after("constant-memory", "share-reciprocals"));
  }

  /** What code generation and ptxas need. */
  private static List<Row> legalization() {
    return List.of(
        required("reconvergence", O0, new Reconvergence()).after("alignment-cleanup"),
        optional("loop-entries", O0, new LoopEntries()).after("reconvergence"),
        optional("undefined-inputs", O0, new UndefinedInputs()).after("loop-entries"),
        optional("generic-nulls", O0, new GenericNulls()),
        optional("private-atomics", O0, new PrivateAtomics()),
        optional("impossible-casts", O0, new ImpossibleCasts()),
        optional("disguised-pointers", O0, new DisguisedPointers()),
        optional("exact-shifts", O0, new ExactShifts()),
        optional("zero-bounds", O0, new ZeroBounds()),
        optional("mixed-signs", O0, new MixedSigns()),
        optional("half-insertions", O0, new HalfInsertions()),
        required("target-checks", O0, new TargetChecks())
            .after("wide-integers", "faulty-folds.lift", "reconvergence"),
        required("kernel-directives", O0, new KernelDirectives())
            .after("cuda-abi", "constant-memory", "device-calls"),
        required("final-verification", O0, new FinalVerification()).after("target-checks"),
        required("pseudo-operations", O0, new PseudoOpLowering())
            .after("disguised-pointers", "final-verification"));
  }

  /** Code generation, and what must come just before it. */
  private static List<Row> codeGeneration(FaultyFolds.Stages folds, InitializerCycles cycles) {
    return List.of(
        optional("debug-repairs", O0, new DebugRepairs()),
        optional("faulty-folds.codegen", O0, folds.codeGeneration()),
        required("pseudo-operations.codegen", O0, new PseudoOpLowering())
            .after("faulty-folds.codegen"),
        optional("initializer-cycles.cut", O0, cycles.cut()).after("debug-repairs"),
        optional("cached-annotations", O0, new CachedAnnotations())
            .after("debug-repairs", "initializer-cycles.cut"),
        required("codegen", O0, new CodeGeneration()).after("target-checks", "cached-annotations"));
  }

  /** Passes over the parsed PTX. */
  private static List<Row> ptxRewrites(InitializerCycles cycles) {
    return List.of(
        optional("initializer-cycles.declare", O0, cycles.declare()).after("codegen"),
        required("image-declarations", O0, new ImageDeclarations()).under(Abi.OPENCL),
        required("kernel-attributes", O0, new KernelAttributes()).under(Abi.OPENCL),
        optional("call-numbers", O0, new CallNumbers()),
        optional("half-denormals", O0, new HalfDenormals()),
        optional("narrow-integers", O0, new NarrowIntegers()),
        optional("half-signs", O0, new HalfSigns()),
        optional("vectors-of-halves", O0, new VectorsOfHalves()),
        optional("undone-packing", O0, new UndonePacking()),
        optional("packed-halves", O0, new PackedHalves())
            .after("narrow-integers", "half-signs", "vectors-of-halves", "undone-packing"),
        optional("assumed-ranges", O0, new AssumedRanges()),
        optional("high-products", O0, new HighProducts()).after("assumed-ranges"),
        optional("wrapped-factors", O0, new WrappedFactors()),
        optional("false-rotations", O0, new FalseRotations()).after("wrapped-factors"),
        optional("false-fusions", O0, new FalseFusions()),
        optional("negative-offsets", O0, new NegativeOffsets()),
        optional("file-paths", O0, new FilePaths()));
  }

  private static List<Row> join(List<List<Row>> phases) {
    return phases.stream().flatMap(List::stream).toList();
  }
}
