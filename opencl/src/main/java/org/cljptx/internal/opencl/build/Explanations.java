package org.cljptx.internal.opencl.build;

import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A compiler that remembers how it built each kernel, so that it can explain some afterwards. */
public final class Explanations implements Job.Compiler {
  private static final int MOST_KERNELS = 3;

  private final Job.Compiler compiler;

  /** Of several programs that have a kernel of one name, the last built. */
  private final Map<String, Job> jobsByKernel = new ConcurrentHashMap<>();

  public Explanations(Job.Compiler compiler) {
    this.compiler = compiler;
  }

  @Override
  public JobResult compile(Job job) {
    JobResult result = compiler.compile(job);
    result.kernels().forEach(kernel -> jobsByKernel.put(kernel, job));
    return result;
  }

  @Override
  public void prepare() {
    compiler.prepare();
  }

  /** Prints the remarks on the first few of some kernels that this compiler has built. */
  public void print(List<String> slowestFirst, PrintStream out) {
    slowestFirst.stream()
        .filter(jobsByKernel::containsKey)
        .limit(MOST_KERNELS)
        .forEach(kernel -> out.print(remarksOn(kernel, requireNonNull(jobsByKernel.get(kernel)))));
  }

  private String remarksOn(String kernel, Job job) {
    String options = job.options() + " -w --explain-kernels=" + kernel;
    return compiler
        .compile(
            new Job(
                job.step(),
                job.units(),
                options,
                job.directory(),
                job.architecture(),
                job.hiddenMacros(),
                Job.Target.NVIDIA_OPENCL))
        .log();
  }
}
