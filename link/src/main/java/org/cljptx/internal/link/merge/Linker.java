package org.cljptx.internal.link.merge;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.cljptx.internal.link.analysis.InlinedSizes;
import org.cljptx.internal.link.check.ForeignIrChecks;
import org.cljptx.internal.link.check.ProgramChecks;
import org.cljptx.internal.link.check.ReservedNames;
import org.cljptx.internal.link.check.UndefinedSymbols;
import org.cljptx.internal.link.fold.ImmediateOperands;
import org.cljptx.internal.link.fold.Recursion;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.link.target.LinkOptions;
import org.cljptx.internal.link.target.PtxVersion;
import org.cljptx.internal.llvm.GlobalValue;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Linkage;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.internal.llvm.TargetMachine;
import org.cljptx.program.Abi;

/** The steps of linking that the GPU and the CPU device share. */
public final class Linker {

  /**
   * What a device gives the program.
   *
   * @param answers the values of the library's queries about the target
   * @param provided accepts the undefined symbols that a later stage replaces or defines
   */
  public record Device(Library library, Map<String, Integer> answers, Predicate<String> provided) {}

  private Linker() {}

  public static TargetMachine machine(IrContext context, LinkOptions options, PtxVersion version) {
    String triple = options.abi() == Abi.CUDA ? "nvptx64-nvidia-cuda" : "nvptx64-nvidia-nvcl";
    return TargetMachine.create(
        context,
        triple,
        options.architecture().inBackEnd().toString(),
        "+ptx" + version.inBackEnd().code(),
        options.optimizationLevel());
  }

  /** Links the inputs with what they use of the library. Only entry points stay external. */
  public static IrModule link(
      List<LinkInput> inputs, LinkOptions options, Device device, TargetMachine machine) {
    IrModule module = InputMerger.merge(inputs, machine);
    var passes = new Passes(machine);
    Kernels.recognize(module);
    internalize(module);
    passes.run(module, "globaldce");
    if (inputs.stream().anyMatch(LinkInput::wasRead)) {
      ForeignIrChecks.check(module);
    }
    if (!LinkInput.isLinked(module)) {
      ReservedNames.check(module);
    }
    // Beside a source, the options are meant for that source and leave objects as they are.
    boolean onlyLinks = inputs.stream().allMatch(LinkInput::wasRead);
    var math = new ProgramMath(module, options.math(), /* addsToObjects= */ onlyLinks);
    ForeignIr.normalize(module, options);
    new LibraryLinker(module, device.library(), device.answers(), passes).link(math);
    math.markFlushing();
    passes.run(module, "globaldce");
    UndefinedSymbols.check(module, device.provided(), passes);
    ProgramChecks.check(module);
    Recursion.remove(module, passes);
    ImmediateOperands.fold(module, passes);
    ForcedInlining.limit(module);
    InlinedSizes.check(module, Kernels.of(module), "kernels that are called");
    Kernels.inlineCalls(module, passes);
    module.verify();
    return module;
  }

  /** A module with no kernel keeps its external symbols, so that they can be inspected. */
  private static void internalize(IrModule module) {
    boolean hasKernels = !Kernels.of(module).isEmpty();
    for (GlobalValue symbol : module.symbols()) {
      if (symbol.isDeclaration() || symbol.linkage() == Linkage.APPENDING) {
        continue;
      }
      if (symbol instanceof IrFunction function && Kernels.isKernel(function)) {
        symbol.setLinkage(Linkage.EXTERNAL);
      } else if (symbol.linkage() != Linkage.PRIVATE
          && (hasKernels || symbol.linkage() != Linkage.EXTERNAL)) {
        symbol.setLinkage(Linkage.INTERNAL);
      }
    }
  }
}
