package org.cljptx.internal.backend;

import java.util.List;
import org.cljptx.internal.backend.explain.Explainer;
import org.cljptx.internal.backend.lower.CopyEvents;
import org.cljptx.internal.backend.lower.LaunchValue;
import org.cljptx.internal.backend.lower.PtxNames;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.pass.PassLog;
import org.cljptx.internal.backend.pass.PassOptions;
import org.cljptx.internal.backend.pass.PassRunner;
import org.cljptx.internal.backend.pass.PassTable;
import org.cljptx.internal.backend.pass.RemarkOptions;
import org.cljptx.internal.backend.variant.Variants;
import org.cljptx.internal.backend.workaround.InitializedRanges;
import org.cljptx.internal.link.abi.ImageDescriptors;
import org.cljptx.internal.link.abi.ImageQuery;
import org.cljptx.internal.link.abi.KernelReader;
import org.cljptx.internal.link.abi.PrintfSymbols;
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

/**
 * Makes PTX of a program in three steps, {@link #of}, {@link #optimize} and {@link #emit}, between
 * which the module can be inspected. Each throws {@link LinkException} for a faulty program.
 */
public final class GpuLink {
  private final Variants variants;
  private final PassTable table;
  private final PassContext context;
  private final PassRunner runner;

  private GpuLink(PassContext context, PassOptions options, Variants.Request request, PassLog log) {
    this.variants = new Variants(request);
    this.table = GpuPasses.table(variants);
    this.context = context;
    this.runner = new PassRunner(context, options, log, new InitializedRanges());
  }

  /** Links the inputs, all of one context, with the GPU's library. */
  public static GpuLink of(
      List<LinkInput> inputs,
      LinkOptions options,
      Library library,
      PassOptions passOptions,
      Variants.Request request,
      PassLog log) {
    boolean cuda = options.abi() == Abi.CUDA;
    inputs.forEach(input -> input.requireUsable(/* forOpenCl= */ !cuda));
    var device =
        new Linker.Device(
            library,
            LibraryLinker.answers(options.architecture().sm(), cuda),
            name ->
                PrintfSymbols.provides(name)
                    || LaunchValue.isQuery(name)
                    || CopyEvents.provides(name)
                    || ImageQuery.provides(name));
    IrContext context = inputs.get(0).module().context();
    TargetMachine machine = Linker.machine(context, options, PtxVersion.NEWEST);
    IrModule module = Linker.link(inputs, options, device, machine);
    LinkInput.markAsLinked(module, options.abi());
    var llvm = new Passes(machine);
    if (cuda) {
      ImageDescriptors.lower(module, llvm);
    }
    List<KernelDescription> kernels = KernelReader.describe(module, PtxNames::legal);
    return new GpuLink(new PassContext(module, options, kernels, llvm), passOptions, request, log);
  }

  public IrModule module() {
    return context.module();
  }

  /** Optimises the module at the chosen level, and lowers it to what code generation can take. */
  public void optimize() {
    runner.run(table.optimization());
  }

  /**
   * Optimises, and says what each kernel's speed depends on. The module needs line tables, and its
   * code is then only fit for being looked at.
   */
  public List<Explainer.Explained> explain(RemarkOptions wanted) {
    context.askForRemarks(wanted);
    optimize();
    return Explainer.results(context);
  }

  /** Generates code, after which the module is of no further use. */
  public PtxProgram emit() {
    runner.run(table.emission());
    LinkOptions options = context.options();
    return new PtxProgram(
        context.ptx() + variants.comments(),
        options.abi(),
        options.architecture().toString(),
        context.kernels());
  }
}
