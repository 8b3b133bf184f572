package org.cljptx.test.runtime;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.IntBuffer;
import java.util.List;
import org.cljptx.CljPtx;
import org.cljptx.Compilation;
import org.cljptx.CompileOptions;
import org.cljptx.Source;
import org.cljptx.program.Abi;
import org.cljptx.runtime.Buffer;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.DeviceInfo;
import org.cljptx.runtime.Event;
import org.cljptx.runtime.Program;
import org.cljptx.runtime.Queue;

/** Takes tests from source text to a program on a device. */
public final class Kernels {
  private Kernels() {}

  /** Skips the test if there is no GPU. */
  public static Device gpu() {
    assumeFalse(Device.gpus().isEmpty(), "there is no GPU");
    return Device.gpu(0);
  }

  public static CompileOptions.Builder optionsFor(Device device) {
    return optionsFor(device.info());
  }

  static CompileOptions.Builder optionsFor(DeviceInfo device) {
    CompileOptions.Builder options = CompileOptions.builder();
    return device.id().equals("cpu")
        ? options.forCpu()
        : options.abi(Abi.CUDA).architecture(device.architecture());
  }

  /** Compiles OpenCL C 3.0, as the file {@code test.cl}. */
  public static Program load(Device device, String source, String... flags) {
    CompileOptions options =
        optionsFor(device).flags("-cl-std=CL3.0").flags(List.of(flags)).build();
    Compilation compilation = CljPtx.compile(Source.ofText("test.cl", source), options);
    assertTrue(compilation.succeeded(), () -> compilation.diagnostics().toString());
    return device.load(compilation.program());
  }

  public static int[] readInts(Queue queue, Buffer buffer, Event... after) {
    int[] values = new int[(int) (buffer.size() / Integer.BYTES)];
    queue.read(buffer, 0, IntBuffer.wrap(values), after).await();
    return values;
  }
}
