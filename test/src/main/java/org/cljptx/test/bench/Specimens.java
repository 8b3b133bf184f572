package org.cljptx.test.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.cljptx.runtime.LocalMemory;
import org.cljptx.test.host.Specimen;
import org.cljptx.test.toolchain.Source;

/** The benchmark's kernels at their small sizes, for other suites. */
public final class Specimens {
  private Specimens() {}

  public static List<Specimen> read(Path folder) throws IOException {
    return KernelFiles.readFolder(folder, List.of()).stream().map(Specimens::of).toList();
  }

  private static Specimen of(Source source) {
    Workload workload = WorkloadParser.parse(source, WorkloadParser.Scale.SMALL);
    List<Object> arguments = workload.arguments().stream().map(Specimens::bind).toList();
    return new Specimen(
        source.name(), source.text(), workload.kernel(), workload.range(), arguments);
  }

  private static Object bind(Argument argument) {
    if (argument instanceof Argument.Value value) {
      return value.bytes();
    }
    return argument instanceof Argument.Local local
        ? new LocalMemory(local.bytes())
        : new Staging().generate((Argument.Array) argument);
  }
}
