package org.cljptx.internal.backend;

import java.util.List;
import org.cljptx.internal.backend.lower.ConstantMemory;
import org.cljptx.internal.backend.lower.CudaAbi;
import org.cljptx.internal.backend.lower.DeviceCalls;
import org.cljptx.internal.backend.lower.ImageNames;
import org.cljptx.internal.backend.lower.KernelDirectives;
import org.cljptx.internal.backend.lower.LaunchValue;
import org.cljptx.internal.backend.lower.Printf;
import org.cljptx.internal.backend.lower.TargetChecks;
import org.cljptx.internal.backend.opt.Optimizer;
import org.cljptx.internal.backend.opt.maths.FaultyFolds;
import org.cljptx.internal.backend.ptx.DebugRepairs;
import org.cljptx.internal.backend.ptx.DisguisedPointers;
import org.cljptx.internal.backend.ptx.ExactShifts;
import org.cljptx.internal.backend.ptx.GenericNulls;
import org.cljptx.internal.backend.ptx.HalfInsertions;
import org.cljptx.internal.backend.ptx.ImpossibleCasts;
import org.cljptx.internal.backend.ptx.InitializerCycles;
import org.cljptx.internal.backend.ptx.LoopEntries;
import org.cljptx.internal.backend.ptx.MemoryOrders;
import org.cljptx.internal.backend.ptx.PrivateAtomics;
import org.cljptx.internal.backend.ptx.PtxHeader;
import org.cljptx.internal.backend.ptx.PtxNames;
import org.cljptx.internal.backend.ptx.PtxText;
import org.cljptx.internal.backend.ptx.Reconvergence;
import org.cljptx.internal.backend.ptx.UndefinedInputs;
import org.cljptx.internal.backend.ptx.ZeroBounds;
import org.cljptx.internal.link.abi.ImageDescriptors;
import org.cljptx.internal.link.abi.ImageQuery;
import org.cljptx.internal.link.abi.KernelReader;
import org.cljptx.internal.link.abi.PrintfSymbols;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.merge.Library;
import org.cljptx.internal.link.merge.LibraryLinker;
import org.cljptx.internal.link.merge.LinkInput;
import org.cljptx.internal.link.merge.Linker;
import org.cljptx.internal.link.target.LinkOptions;
import org.cljptx.internal.link.target.PtxVersion;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.internal.llvm.TargetMachine;
import org.cljptx.program.Abi;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.PtxProgram;
import org.jspecify.annotations.Nullable;

/**
 * Makes PTX of a program in three steps, {@link #of}, {@link #optimize} and {@link #emit}, between
 * which the module can be inspected. Each throws {@link LinkException} for a faulty program.
 */
public final class GpuLink {
  private final IrModule module;
  private final LinkOptions options;
  private final TargetMachine machine;
  private final List<KernelDescription> kernels;
  private @Nullable PtxVersion version;

  private GpuLink(IrModule module, LinkOptions options, TargetMachine machine) {
    this.module = module;
    this.options = options;
    this.machine = machine;
    this.kernels = KernelReader.describe(module, PtxNames::legal);
  }

  /** Links the inputs, all of one context, with the GPU's library. */
  public static GpuLink of(List<LinkInput> inputs, LinkOptions options, Library library) {
    boolean cuda = options.abi() == Abi.CUDA;
    inputs.forEach(input -> input.requireUsable(/* forOpenCl= */ !cuda));
    var device =
        new Linker.Device(
            library,
            LibraryLinker.answers(options.architecture().sm(), cuda),
            name ->
                PrintfSymbols.provides(name)
                    || LaunchValue.isQuery(name)
                    || ImageQuery.provides(name));
    IrContext context = inputs.get(0).module().context();
    TargetMachine machine = Linker.machine(context, options, PtxVersion.NEWEST);
    IrModule module = Linker.link(inputs, options, device, machine);
    LinkInput.markAsLinked(module, options.abi());
    if (cuda) {
      ImageDescriptors.lower(module, new Passes(machine));
    }
    return new GpuLink(module, options, machine);
  }

  public IrModule module() {
    return module;
  }

  public List<KernelDescription> kernels() {
    return kernels;
  }

  /** Optimises the module at the chosen level, and lowers it to what the back end can take. */
  public void optimize() {
    var optimizer = new Optimizer(module, options, machine);
    PtxNames.legalize(module);
    if (options.abi() == Abi.OPENCL) {
      ImageNames.lower(module, optimizer.passes());
    }
    MemoryOrders.lower(module, options.architecture());
    optimizer.inline();
    Printf.lower(module);
    if (options.abi() == Abi.CUDA) {
      CudaAbi.lower(module, kernels, optimizer.passes());
    }
    optimizer.simplify();
    ConstantMemory.place(module, options);
    DeviceCalls.lower(module);
    optimizer.finish();
    Reconvergence.enforce(module, optimizer.passes(), options);
    LoopEntries.unify(module, optimizer.passes());
    UndefinedInputs.define(module);
    GenericNulls.preserve(module);
    PrivateAtomics.lower(module);
    ImpossibleCasts.remove(module);
    DisguisedPointers.hide(module);
    ExactShifts.relax(module);
    ZeroBounds.keepChoices(module);
    HalfInsertions.complete(module);
    version = TargetChecks.check(module, options);
    KernelDirectives.add(module, options);
    Origins.forget(module);
    module.verify();
  }

  /** Runs the back end, after which the module is of no further use. */
  public PtxProgram emit() {
    if (version == null) {
      throw new IllegalStateException("the module has not been optimised");
    }
    TargetMachine backEnd = Linker.machine(module.context(), options, version);
    IrModule emitted = DebugRepairs.apply(module);
    new FaultyFolds(emitted).preventInBackEnd();
    var cycles = new InitializerCycles(emitted);
    String ptx = cycles.mend(backEnd.emitAssembly(withoutCachedAnnotations(emitted, backEnd)));
    ptx = PtxHeader.declare(ptx, version, options.architecture());
    if (options.abi() == Abi.OPENCL) {
      ptx = ImageNames.declare(ptx, kernels) + PtxText.attributesSection(kernels);
    }
    return new PtxProgram(
        PtxText.repair(ptx), options.abi(), options.architecture().toString(), kernels);
  }

  /**
   * LLVM caches {@code nvvm.annotations}, and their absence, by the addresses of module and symbol,
   * and forgets them only when it emits a module at that address. So the program moves into a
   * module that has just been emitted empty.
   */
  private static IrModule withoutCachedAnnotations(IrModule module, TargetMachine backEnd) {
    if (module.namedMetadata("nvvm.annotations").isEmpty()) {
      return module;
    }
    IrModule fresh = module.context().newModule("");
    backEnd.adopt(fresh);
    backEnd.emitAssembly(fresh);
    fresh.linkIn(module);
    return fresh;
  }
}
