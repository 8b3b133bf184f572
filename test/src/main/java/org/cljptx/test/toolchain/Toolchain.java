package org.cljptx.test.toolchain;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.cljptx.CljPtx;
import org.cljptx.Compilation;
import org.cljptx.CompileOptions;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.test.host.Executable;
import org.cljptx.test.host.Host;
import org.cljptx.test.opencl.OpenClDevice;

/** A compiler, and the host on which its programs run. Thread-safe. */
public final class Toolchain {
  private final String name;
  private final Host host;
  private final Function<Source, Optional<Executable>> builder;

  private Toolchain(String name, Host host, Function<Source, Optional<Executable>> builder) {
    this.name = name;
    this.host = host;
    this.builder = builder;
  }

  /** The compiler that comes with an OpenCL platform. */
  public static Toolchain vendor(String name, OpenClDevice device) {
    return new Toolchain(
        name,
        device,
        source ->
            Optional.of(device.buildSource(source.text(), String.join(" ", source.options()))));
  }

  /** clj-ptx, with its PTX loaded by NVIDIA's OpenCL. */
  public static Toolchain cljPtx(String name, OpenClDevice gpu) {
    CompileOptions target = CompileOptions.builder().architecture(gpu.architecture()).build();
    return new Toolchain(
        name, gpu, source -> Optional.of(gpu.loadPtx(compile(source, target.toBuilder()).ptx())));
  }

  /** clj-ptx, with its program run by our own runtime. */
  public static Toolchain cljPtx(String name, RuntimeHost host) {
    return new Toolchain(
        name, host, source -> Optional.of(host.load(compile(source, host.target()).program())));
  }

  /** clj-ptx, with the IR that it optimised for a GPU run by the CPU device. */
  public static Toolchain optimizedForGpu(String name, RuntimeHost cpu) {
    return optimizedForGpu(name, cpu, module -> {});
  }

  /** The same, with a last change to the IR. */
  public static Toolchain optimizedForGpu(String name, RuntimeHost cpu, Consumer<IrModule> edit) {
    return optimizedForGpu(name, cpu, edit, Approximations.BEST);
  }

  /** The same, with approximating instructions that err as far as the PTX ISA lets them. */
  public static Toolchain worstGpu(String name, RuntimeHost cpu) {
    return optimizedForGpu(name, cpu, module -> {}, Approximations.WORST);
  }

  /** The same, but each result depends only on its operands, as on a GPU. */
  public static Toolchain inexactGpu(String name, RuntimeHost cpu) {
    return optimizedForGpu(
        name,
        cpu,
        module -> {
          UniformNans.apply(module);
          OrderedZeros.apply(module);
        },
        Approximations.REPEATABLE);
  }

  private static Toolchain optimizedForGpu(
      String name, RuntimeHost cpu, Consumer<IrModule> edit, Approximations approximations) {
    return new Toolchain(
        name,
        cpu,
        source -> {
          Compilation forGpu = compile(source, GpuStandIns.keepingIr(CompileOptions.builder()));
          CompileOptions asItIs = cpu.target().optimizationLevel(0).build();
          return Optional.of(
              cpu.load(
                  succeeded(
                          CljPtx.compile(GpuStandIns.around(forGpu, edit, approximations), asItIs))
                      .program()));
        });
  }

  /** PTX that was made beforehand: {@code NAME.ptx} in a folder stands for {@code NAME.cl}. */
  public static Toolchain prebuilt(String name, OpenClDevice device, Path folder) {
    return new Toolchain(
        name,
        device,
        source ->
            Optional.of(folder.resolve(source.name() + ".ptx"))
                .filter(Files::exists)
                .map(file -> device.loadPtx(read(file))));
  }

  public String name() {
    return name;
  }

  public Host host() {
    return host;
  }

  /** Builds and loads a program; empty if this toolchain was given no PTX for it. */
  public Optional<Executable> build(Source source) {
    return builder.apply(source);
  }

  private static Compilation compile(Source source, CompileOptions.Builder target) {
    return succeeded(
        CljPtx.compile(
            org.cljptx.Source.ofText(source.name() + ".cl", source.text()),
            target.flags(source.options()).build()));
  }

  private static Compilation succeeded(Compilation compilation) {
    if (!compilation.succeeded()) {
      throw new IllegalArgumentException(compilation.diagnostics().toString());
    }
    return compilation;
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
