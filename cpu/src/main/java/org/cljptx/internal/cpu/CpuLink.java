package org.cljptx.internal.cpu;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.cljptx.internal.cpu.lower.Space;
import org.cljptx.internal.link.abi.ImageDescriptors;
import org.cljptx.internal.link.abi.ImageQuery;
import org.cljptx.internal.link.abi.KernelReader;
import org.cljptx.internal.link.analysis.CallGraph;
import org.cljptx.internal.link.analysis.InlinedSizes;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.merge.Library;
import org.cljptx.internal.link.merge.LibraryLinker;
import org.cljptx.internal.link.merge.LinkInput;
import org.cljptx.internal.link.merge.Linker;
import org.cljptx.internal.link.target.LinkOptions;
import org.cljptx.internal.link.target.PtxVersion;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.internal.llvm.TargetMachine;
import org.cljptx.program.KernelDescription;

/** Links a program for the CPU device, which does its own lowering and optimisation. */
public final class CpuLink {
  public static final String NO_INLINE_PTX =
      "inline PTX cannot run on the CPU device; guard it with #ifdef __NVPTX__";

  /** The functions at which the device suspends a work-item's coroutine. */
  private static final Pattern WAIT = Pattern.compile("__clj_(barrier|active_lanes|lanes_.*)");

  private CpuLink() {}

  public static boolean isWait(String function) {
    return WAIT.matcher(function).matches();
  }

  /**
   * Links the inputs, all of one context, with the CPU device's library.
   *
   * @throws LinkException if the program is faulty
   */
  public static CpuProgram link(List<LinkInput> inputs, LinkOptions options, Library library) {
    inputs.forEach(input -> input.requireUsable(/* forOpenCl= */ false));
    var device =
        new Linker.Device(
            library,
            LibraryLinker.answers(0, false),
            name ->
                name.equals("printf") || name.startsWith("__clj_") || ImageQuery.provides(name));
    IrContext context = inputs.get(0).module().context();
    TargetMachine machine = Linker.machine(context, options, PtxVersion.NEWEST);
    IrModule module = Linker.link(inputs, options, device, machine);
    InlinePtx.removeEmpty(module);
    InlinePtx.refuseIfUnavoidable(module);
    SumsOfProducts.fuse(module);
    // LLVM takes restrict to mean that not even a barrier lets other work-items at the memory.
    for (IrFunction function : module.definedFunctions()) {
      for (int i = 0; i < function.parameterCount(); i++) {
        function.parameterAttributes(i).remove("noalias");
      }
    }
    ImageDescriptors.lower(module, new Passes(machine));
    List<IrFunction> waits = module.functions().stream().filter(f -> isWait(f.name())).toList();
    InlinedSizes.check(
        module,
        CallGraph.withCallers(waits),
        "on the CPU device, functions that wait for other work-items");
    List<KernelDescription> kernels = KernelReader.describe(module, UnaryOperator.identity());
    Origins.forget(module);
    List<GlobalVariable> globals =
        module.variables().stream()
            .filter(variable -> variable.addressSpace() == Space.GLOBAL.number())
            .toList();
    return new CpuProgram(
        module.toBitcode(),
        options.optimizationLevel(),
        kernels,
        globals.stream()
            .mapToLong(variable -> module.dataLayout().sizeOf(variable.valueType()))
            .sum(),
        !globals.stream().allMatch(GlobalVariable::isReadOnly));
  }
}
