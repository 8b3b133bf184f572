package org.cljptx.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.cljptx.internal.runtime.CpuCompiler;
import org.cljptx.internal.runtime.PtxChoice;
import org.cljptx.internal.runtime.variants.VariantCompiler;
import org.cljptx.program.CompiledProgram;
import org.cljptx.program.PtxProgram;

/** The kernels behind a generated class, loaded from the resources that lie beside it. */
public final class KernelSet implements AutoCloseable {
  private final Program program;
  private final Map<String, Kernel> kernels = new ConcurrentHashMap<>();

  private KernelSet(Program program) {
    this.program = program;
  }

  /**
   * Loads the newest PTX that a GPU can run. For the CPU device, it compiles the source instead.
   *
   * @param architectures those for which there is PTX
   * @throws DeviceException if none of them suits the GPU
   */
  public static KernelSet load(Device device, Class<?> generated, String... architectures) {
    DeviceInfo info = device.info();
    CompiledProgram compiled =
        info.id().equals("cpu")
            ? CpuCompiler.find().compile(resource(generated, "cpu.json"))
            : prebuilt(generated, List.of(architectures), info.architecture());
    return new KernelSet(
        device.load(
            compiled,
            VariantCompiler.provenance(Optional.of(() -> resource(generated, "cpu.json")))));
  }

  /** Binds arguments to the kernel of this name, as {@link Kernel#with} does. */
  public KernelCall call(String kernel, Object... arguments) {
    return kernels.computeIfAbsent(kernel, program::kernel).with(arguments);
  }

  /** Unloads the kernels, once their launches have ended. */
  @Override
  public void close() {
    program.close();
  }

  private static PtxProgram prebuilt(Class<?> generated, List<String> architectures, String gpu) {
    String chosen =
        PtxChoice.best(architectures, gpu)
            .orElseThrow(
                () ->
                    new DeviceException(
                        "%s was built for %s, which a GPU with %s cannot run"
                            .formatted(
                                generated.getName(), String.join(", ", architectures), gpu)));
    return PtxProgram.of(
        resource(generated, chosen + ".ptx"), resource(generated, chosen + ".json"));
  }

  private static String resource(Class<?> generated, String suffix) {
    String name = generated.getSimpleName() + "." + suffix;
    try (InputStream input = generated.getResourceAsStream(name)) {
      if (input == null) {
        throw new DeviceException(
            "the class path lacks '" + name + "', which belongs beside " + generated.getName());
      }
      return new String(input.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
