package org.cljptx.internal.cpu;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.cljptx.internal.cpu.check.Checker;
import org.cljptx.internal.cpu.lower.Annotations;
import org.cljptx.internal.cpu.lower.HostKernel;
import org.cljptx.internal.cpu.lower.HostLowering;
import org.cljptx.internal.cpu.lower.HostProgram;
import org.cljptx.internal.cpu.lower.Variable;
import org.cljptx.internal.llvm.Jit;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.program.KernelDescription;

/** Kernels of a program in the JIT, which also holds its program-scope variables. */
public final class CpuCode implements Backend.Code {
  private final Jit jit;
  private final List<Checker> checkers;
  private final Map<String, HostKernel> kernels;
  private final Annotations annotations;
  private final long startGroup;
  private final long resumeGroup;
  private final Map<Variable, Long> addresses = new HashMap<>();

  private CpuCode(Jit jit, HostProgram program, List<Checker> checkers) {
    this.checkers = checkers;
    this.jit = jit;
    kernels = program.kernels();
    annotations = program.annotations();
    jit.add(program.objectFile().array());
    startGroup = jit.lookup(HostProgram.START_GROUP);
    resumeGroup = jit.lookup(HostProgram.RESUME_GROUP);
    for (Variable variable : program.staticVariables()) {
      addresses.put(variable, jit.lookup(variable.symbol()));
    }
  }

  /** Compiles on one of {@code threads}, whose stacks have room for LLVM's recursion. */
  static <T> T compileOn(Executor threads, Supplier<T> compilation) {
    try {
      return CompletableFuture.supplyAsync(compilation, threads).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  static CpuCode load(
      CpuProgram program,
      List<KernelDescription> kernels,
      List<Checker> checkers,
      Executor threads) {
    HostProgram lowered =
        compileOn(threads, () -> HostLowering.compile(program, kernels, checkers));
    Jit jit = new Jit();
    try {
      return new CpuCode(jit, lowered, checkers);
    } catch (RuntimeException e) {
      jit.close();
      throw e;
    }
  }

  @Override
  public Backend.Entry entry(KernelDescription kernel) {
    HostKernel lowered = requireNonNull(kernels.get(kernel.name()));
    return new CpuKernel(this, kernel, lowered, jit.lookup(lowered.symbol()));
  }

  List<Checker> checkers() {
    return checkers;
  }

  Annotations annotations() {
    return annotations;
  }

  long startGroup() {
    return startGroup;
  }

  long resumeGroup() {
    return resumeGroup;
  }

  long address(Variable variable) {
    return requireNonNull(addresses.get(variable));
  }

  @Override
  public void close() {
    jit.close();
  }
}
