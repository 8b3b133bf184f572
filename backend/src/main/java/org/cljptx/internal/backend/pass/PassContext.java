package org.cljptx.internal.backend.pass;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.backend.analysis.FunctionAnalyses;
import org.cljptx.internal.backend.ptx.PtxModule;
import org.cljptx.internal.link.target.LinkOptions;
import org.cljptx.internal.link.target.PtxVersion;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Passes;
import org.cljptx.program.KernelDescription;
import org.jspecify.annotations.Nullable;

/** The program on its way through the passes, and the tools that they share. */
public final class PassContext {
  private final LinkOptions options;
  private final Passes llvm;
  private final IrBuilder builder;
  private final Map<IrFunction, FunctionAnalyses> analyses = new HashMap<>();
  private Remarks remarks = new Remarks(RemarkOptions.NONE);
  private List<KernelDescription> kernels;
  private int maxRegisters;
  private IrModule module;
  private @Nullable PtxVersion version;
  private @Nullable PtxModule ptx;

  public PassContext(
      IrModule module, LinkOptions options, List<KernelDescription> kernels, Passes llvm) {
    this.module = module;
    this.options = options;
    this.kernels = kernels;
    this.maxRegisters = options.maxRegisters();
    this.llvm = llvm;
    this.builder = module.context().newBuilder();
  }

  public LinkOptions options() {
    return options;
  }

  /** The kernels as the source declared them, before any lowering. */
  public List<KernelDescription> kernels() {
    return kernels;
  }

  public void setKernels(List<KernelDescription> remaining) {
    kernels = remaining;
  }

  /** The limit to give ptxas, or 0. A variant's own must not steer the passes before it. */
  public int maxRegisters() {
    return maxRegisters;
  }

  public void limitRegisters(int most) {
    maxRegisters = most;
  }

  /** Runs LLVM's passes for a pass that must alternate with them. Others give them a row. */
  public Passes llvm() {
    return llvm;
  }

  /** A builder whose position and debug location are whatever the last pass left. */
  public IrBuilder builder() {
    return builder;
  }

  /** Where a pass says what it did to the user's code, or why it did not. */
  public Remarks remarks() {
    return remarks;
  }

  public void askForRemarks(RemarkOptions wanted) {
    remarks = new Remarks(wanted);
  }

  /** The analyses of a function, shared by all passes until one of them changes it. */
  public FunctionAnalyses analyses(IrFunction function) {
    return analyses.computeIfAbsent(function, FunctionAnalyses::new);
  }

  /** For a pass that needs analyses again after its own changes. The runner does it after each. */
  public void dropAnalyses(IrFunction function) {
    analyses.remove(function);
  }

  void dropAllAnalyses() {
    analyses.clear();
  }

  public IrModule module() {
    return module;
  }

  public void replaceModule(IrModule replacement) {
    module = replacement;
  }

  /** The version to write, known once the target has been checked. */
  public PtxVersion version() {
    return requireNonNull(version, "no pass has chosen the PTX version");
  }

  public void setVersion(PtxVersion chosen) {
    version = chosen;
  }

  boolean hasPtx() {
    return ptx != null;
  }

  public PtxModule ptx() {
    return requireNonNull(ptx, "no pass has generated code");
  }

  /** Ends the passes over IR: the module is of no further use. */
  public void setPtx(PtxModule code) {
    ptx = code;
  }
}
