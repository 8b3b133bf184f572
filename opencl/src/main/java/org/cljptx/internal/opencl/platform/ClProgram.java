package org.cljptx.internal.opencl.platform;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Supplier;
import org.cljptx.internal.opencl.build.Archive;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.program.KernelDescription;
import org.jspecify.annotations.Nullable;

/** A program, and what its latest build has made of it. */
public final class ClProgram extends ClObject {
  /**
   * The state after a build, or before any.
   *
   * @param status the {@code cl_build_status}
   * @param binary an object, a library or an executable
   * @param executable only once the device has loaded the binary
   */
  public record Build(
      int status,
      String options,
      String log,
      @Nullable Archive binary,
      @Nullable Executable executable) {
    static Build none(@Nullable Archive binary) {
      return new Build(Cl.BUILD_NONE, "", "", binary, null);
    }
  }

  private final ClContext context;
  private final byte @Nullable [] source;
  private volatile Build build;
  private int kernels;

  /** Takes a source, a binary, or neither if it is to be linked. */
  public ClProgram(ClContext context, byte @Nullable [] source, @Nullable Archive binary) {
    super(context);
    this.context = context;
    this.source = source;
    this.build = Build.none(binary);
  }

  public ClContext context() {
    return context;
  }

  public byte @Nullable [] source() {
    return source;
  }

  public Build build() {
    return build;
  }

  /** Some hosts do not build a program that they create from an executable, as drivers let pass. */
  public synchronized Executable executable() {
    Archive binary = build.binary();
    if (build.status() == Cl.BUILD_NONE
        && binary != null
        && binary.binaryType() == Cl.PROGRAM_BINARY_TYPE_EXECUTABLE) {
      build = context.platform().compiler().rebuild(binary, "").build();
    }
    Executable executable = build.executable();
    if (executable == null) {
      throw Status.INVALID_PROGRAM_EXECUTABLE.because(
          build.status() == Cl.BUILD_ERROR
              ? "the program's build failed"
              : "the program has not been built or linked");
    }
    return executable;
  }

  /** Replaces the build. Threads take turns at this. */
  public synchronized Compiler.Outcome rebuild(Supplier<Compiler.Outcome> builder) {
    Status.INVALID_OPERATION.unless(kernels == 0, "the program still has kernels");
    Compiler.Outcome outcome = builder.get();
    unload();
    build = outcome.build();
    return outcome;
  }

  public synchronized ClKernel newKernel(String name) {
    Executable executable = executable();
    List<KernelDescription> all = executable.program().kernels();
    KernelDescription description =
        executable.program().kernel(name).orElseThrow(() -> noKernel(name, all));
    var kernel = new ClKernel(this, executable, description, executable.code().entry(description));
    kernels++;
    return kernel;
  }

  private static ClException noKernel(String name, List<KernelDescription> all) {
    String names = all.stream().map(KernelDescription::name).collect(joining(", "));
    return Status.INVALID_KERNEL_NAME.because(
        "there is no kernel '" + name + "'; the program has " + (all.isEmpty() ? "none" : names));
  }

  synchronized void countKernels(int change) {
    kernels += change;
  }

  private void unload() {
    Executable executable = build.executable();
    if (executable != null) {
      executable.lifetime().close();
    }
  }

  @Override
  void dispose(HostThread host) {
    unload();
    depart(host);
  }
}
