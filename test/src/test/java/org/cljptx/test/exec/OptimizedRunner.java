package org.cljptx.test.exec;

import java.io.PrintStream;
import java.util.List;
import org.cljptx.CompileOptions;
import org.cljptx.Source;
import org.cljptx.runtime.Device;
import org.cljptx.test.toolchain.Approximations;
import org.cljptx.test.toolchain.GpuStandIns;

/**
 * Runs the IR that the GPU's optimiser makes on the CPU device, so that its rewrites are executed,
 * and their accesses checked, where there is no GPU.
 */
final class OptimizedRunner extends RuntimeRunner {
  OptimizedRunner(Device device, PrintStream out) {
    super(device, out);
  }

  @Override
  List<Source> sources(TestFile file, List<String> flags, int level) {
    CompileOptions forGpu =
        GpuStandIns.keepingIr(CompileOptions.builder().optimizationLevel(level).flags(flags))
            .build();
    return GpuStandIns.around(
        compile(super.sources(file, flags, level), forGpu), module -> {}, Approximations.BEST);
  }
}
