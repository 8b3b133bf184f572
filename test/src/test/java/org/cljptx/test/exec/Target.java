package org.cljptx.test.exec;

import java.io.PrintStream;
import java.util.Set;
import org.cljptx.runtime.Check;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.Device;
import org.cljptx.test.opencl.OpenClDevice;

/** The ways in which the suite runs a kernel. */
enum Target {
  CPU("cpu"),
  /** The CPU device with no checks. */
  UNCHECKED_CPU("cpu"),
  /** Code as optimised for the GPU, on the CPU device. */
  OPTIMIZED_ON_CPU("gpu"),
  CUDA("gpu"),
  OPENCL("gpu");

  private final String device;

  Target(String device) {
    this.device = device;
  }

  /** The device that the code is compiled for, as {@code --device} spells it. */
  String device() {
    return device;
  }

  boolean isOnCpu() {
    return this == CPU || this == UNCHECKED_CPU || this == OPTIMIZED_ON_CPU;
  }

  boolean isAvailable() {
    if (isOnCpu()) {
      return true;
    }
    if (this == CUDA) {
      return !Device.gpus().isEmpty();
    }
    OpenClDevice nvidia = CUDA.isAvailable() ? OpenClDevice.nvidia().orElse(null) : null;
    try (nvidia) {
      return nvidia != null;
    }
  }

  /** Optimised IR has lost the calls that tell the other checks what the program means. */
  private static CpuOptions boundsOnly(PrintStream out) {
    return CpuOptions.defaults().withOutput(out).withChecks(Set.of(Check.MEMORY));
  }

  Runner open(PrintStream out) {
    return switch (this) {
      case CPU -> new RuntimeRunner(Device.cpu(out), out);
      case UNCHECKED_CPU ->
          new RuntimeRunner(
              Device.cpu(CpuOptions.defaults().withOutput(out).withChecks(Set.of())), out);
      case OPTIMIZED_ON_CPU -> new OptimizedRunner(Device.cpu(boundsOnly(out)), out);
      case CUDA -> new RuntimeRunner(Device.gpu(0), out);
      case OPENCL -> new OpenClRunner(OpenClDevice.nvidia().orElseThrow(), out);
    };
  }
}
