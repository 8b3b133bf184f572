package org.cljptx.internal.cpu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import org.cljptx.internal.cpu.check.Checkers;
import org.cljptx.internal.cpu.loops.LoopKernel;
import org.cljptx.internal.cpu.loops.LoopLowering;
import org.cljptx.internal.llvm.Jit;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.program.KernelDescription;
import org.jspecify.annotations.Nullable;

/**
 * A program on a device with no checks. Each kernel is compiled when it is first asked for: into
 * loops over its work-items if it allows that, and else with the other kernels for the general
 * path.
 */
final class UncheckedCode implements Backend.Code {
  private final CpuProgram program;
  private final List<KernelDescription> kernels;
  private final Executor threads;
  private final Map<String, Backend.Entry> entries = new HashMap<>();
  private final List<Jit> jits = new ArrayList<>();
  private @Nullable CpuCode general;

  UncheckedCode(CpuProgram program, List<KernelDescription> kernels, Executor threads) {
    this.kernels = kernels;
    this.program = program;
    this.threads = threads;
  }

  @Override
  public synchronized Backend.Entry entry(KernelDescription kernel) {
    return entries.computeIfAbsent(
        kernel.name(),
        name ->
            CpuCode.compileOn(threads, () -> LoopLowering.compile(program, name))
                .map(loops -> link(kernel, loops))
                .orElseGet(() -> general().entry(kernel)));
  }

  private Backend.Entry link(KernelDescription kernel, LoopKernel loops) {
    var jit = new Jit();
    jits.add(jit);
    jit.add(loops.objectFile().array());
    return new UncheckedKernel(kernel.name(), jit.lookup(LoopKernel.ENTRY), loops.localVariables());
  }

  private CpuCode general() {
    if (general == null) {
      general =
          CpuCode.load(
              program, kernels, Checkers.of(Set.of(), /* survivesOverruns= */ false), threads);
    }
    return general;
  }

  @Override
  public synchronized void close() {
    jits.forEach(Jit::close);
    if (general != null) {
      general.close();
    }
  }
}
