package org.cljptx.test.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.cljptx.test.bench.WorkloadParser.Scale;
import org.cljptx.test.opencl.OpenClDevice;
import org.cljptx.test.toolchain.RuntimeHost;
import org.cljptx.test.toolchain.Source;
import org.cljptx.test.toolchain.Toolchain;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The benchmark's command line. */
@Command(
    name = "test/bench/run",
    description = "Times kernels built by clj-ptx against the same built by NVIDIA's compiler.")
public final class Benchmark implements Callable<Integer> {
  private enum Suite {
    KERNELS,
    MATHS,
    MATMUL,
    CPU
  }

  @Parameters(
      index = "0",
      arity = "0..1",
      description = "kernels (the default), maths, matmul, or cpu for the CPU device")
  private Suite suite = Suite.KERNELS;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PATH",
      description = "Another folder of kernels, or another matrix product.")
  private @Nullable Path input;

  @Option(names = "--only", paramLabel = "REGEX", description = "Only kernels with such a name.")
  private Pattern only = Pattern.compile("");

  @Option(names = "--options", split = " ", description = "Build options for every compiler.")
  private List<String> options = new ArrayList<>();

  @Option(
      names = "--ptx",
      paramLabel = "NAME=FOLDER",
      description = "A further column, from a folder with KERNEL.ptx for each KERNEL.cl.")
  private Map<String, Path> prebuilt = new LinkedHashMap<>();

  @Option(names = "--no-cuda", description = "Leave out --abi=cuda.")
  private boolean withoutCuda;

  @Option(
      names = "--write-sources",
      paramLabel = "FOLDER",
      description = "Only write the kernels there, for another compiler to build.")
  private @Nullable Path sourceFolder;

  @Option(names = "--parts", split = ",", description = "Of cpu: unchecked, checked, memory.")
  private Set<CpuContest.Part> parts = EnumSet.allOf(CpuContest.Part.class);

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private final PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Benchmark())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<Source> sources = sources().stream().filter(s -> only.matcher(s.name()).find()).toList();
    if (sourceFolder != null) {
      Files.createDirectories(sourceFolder);
      for (Source source : sources) {
        Files.writeString(sourceFolder.resolve(source.name() + ".cl"), source.text());
      }
      return 0;
    }
    if (suite == Suite.CPU && !sources.isEmpty()) {
      try (var scratch = new ScratchFolder()) {
        return new CpuContest(sources, scratch.path(), out).run(parts) ? 0 : 1;
      }
    }
    Optional<OpenClDevice> found = OpenClDevice.nvidia();
    if (found.isEmpty() || sources.isEmpty()) {
      System.err.println(
          "error: " + (found.isEmpty() ? "NVIDIA's OpenCL is missing" : "no kernel"));
      return 1;
    }
    try (OpenClDevice gpu = found.get();
        RuntimeHost cuda = withoutCuda || suite == Suite.MATHS ? null : RuntimeHost.gpu()) {
      List<Toolchain> toolchains = new ArrayList<>();
      toolchains.add(Toolchain.vendor("NVIDIA", gpu));
      toolchains.add(Toolchain.cljPtx("clj-ptx", gpu));
      if (cuda != null) {
        toolchains.add(Toolchain.cljPtx("--abi=cuda", cuda));
      }
      prebuilt.forEach((name, folder) -> toolchains.add(Toolchain.prebuilt(name, gpu, folder)));
      return measure(sources, toolchains) ? 0 : 1;
    }
  }

  private boolean measure(List<Source> sources, List<Toolchain> toolchains) {
    if (suite == Suite.MATMUL) {
      return MatmulCheck.run(MatmulCheck.workload(sources.get(0), Scale.FULL), toolchains, out);
    }
    List<Workload> workloads =
        sources.stream().map(s -> WorkloadParser.parse(s, Scale.FULL)).toList();
    return suite == Suite.MATHS
        ? MathsTable.run(workloads, toolchains, out)
        : Contest.run(workloads, toolchains, out);
  }

  private List<Source> sources() throws IOException {
    return switch (suite) {
      case KERNELS, CPU -> KernelFiles.readFolder(inputOr("test/bench/kernels"), options);
      case MATHS -> MathsKernels.sources(options);
      case MATMUL -> List.of(KernelFiles.read(inputOr("examples/matmul.cl"), options));
    };
  }

  private Path inputOr(String inCheckout) {
    return input != null ? input : Path.of(System.getProperty("cljptx.root", ""), inCheckout);
  }
}
