package org.cljptx.test.accuracy;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.cljptx.test.opencl.OpenClDevice;
import org.cljptx.test.report.MarkdownTable;
import org.cljptx.test.toolchain.RuntimeHost;
import org.cljptx.test.toolchain.Toolchain;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The accuracy suite's command line. */
@Command(
    name = "test/accuracy/run",
    showDefaultValues = true,
    description = "Prints the bound and the worst error of each maths function.")
public final class Accuracy implements Callable<Integer> {
  private enum Target {
    GPU,
    CPU,
    WORST,
    NVIDIA,
    POCL
  }

  @Option(
      names = "--on",
      description =
          "gpu or cpu for clj-ptx; worst for its GPU code with the largest errors that PTX allows;"
              + " nvidia or pocl for their own compilers.")
  private Target target = Target.GPU;

  @Option(names = "--modes", split = ",", description = "The types and options to try.")
  private List<Mode> modes = new ArrayList<>(List.of(Mode.values()));

  @Option(names = "--only", paramLabel = "REGEX", description = "Only functions of such a name.")
  private Pattern only = Pattern.compile(".*");

  @Option(names = "--samples", description = "Random inputs for each function.")
  private int samples = 1 << 21;

  @Option(names = "--seed", description = "The seed of the random inputs.")
  private long seed = 1;

  @Option(names = "--no-sweep", description = "Sample, instead of trying every float on the GPU.")
  private boolean withoutSweep;

  @Option(names = "--details", description = "Also list each bound's domain and worst input.")
  private boolean withDetails;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  boolean help;

  private final PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Accuracy())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() {
    if (target == Target.WORST) {
      // These are the bare instructions, which no specification bounds.
      modes.remove(Mode.NATIVE);
    }
    if (target == Target.CPU || target == Target.WORST) {
      try (RuntimeHost cpu = RuntimeHost.cpu()) {
        Toolchain toolchain =
            target == Target.CPU
                ? Toolchain.cljPtx("clj-ptx", cpu)
                : Toolchain.worstGpu("clj-ptx with the worst approximations", cpu);
        return report(toolchain, Optional.empty());
      }
    }
    Optional<OpenClDevice> found =
        target == Target.POCL ? OpenClDevice.pocl() : OpenClDevice.nvidia();
    if (found.isEmpty()) {
      System.err.println("error: that OpenCL platform is not installed; --on cpu needs none");
      return 1;
    }
    try (OpenClDevice device = found.get()) {
      Toolchain toolchain =
          target == Target.GPU
              ? Toolchain.cljPtx("clj-ptx", device)
              : Toolchain.vendor("the platform's compiler", device);
      if (withoutSweep || target == Target.POCL) {
        return report(toolchain, Optional.empty());
      }
      try (Sweep sweep = new Sweep(device)) {
        return report(toolchain, Optional.of(sweep));
      }
    }
  }

  private int report(Toolchain toolchain, Optional<Sweep> sweep) {
    out.printf("%s on %s.%n", toolchain.name(), toolchain.host().description());
    List<Verdict> verdicts = run(new Trial(toolchain, samples, seed, sweep));
    if (withDetails) {
      modes.forEach(mode -> printDetails(mode, verdicts));
    }
    out.println();
    Summary.print(out, modes, verdicts);
    return !verdicts.isEmpty() && verdicts.stream().allMatch(Verdict::holds) ? 0 : 1;
  }

  private List<Verdict> run(Trial trial) {
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      List<CompletableFuture<Verdict>> pending =
          modes.stream()
              .flatMap(mode -> Claims.of(mode).stream())
              .filter(claim -> only.matcher(claim.function().name()).matches())
              .map(claim -> CompletableFuture.supplyAsync(() -> run(trial, claim), pool))
              .toList();
      return pending.stream().map(CompletableFuture::join).toList();
    } finally {
      pool.shutdownNow();
    }
  }

  private static Verdict run(Trial trial, Claim claim) {
    Verdict verdict = trial.run(claim);
    if (!verdict.holds()) {
      System.err.println(verdict.explanation());
    }
    return verdict;
  }

  private void printDetails(Mode mode, List<Verdict> verdicts) {
    out.printf("%n## %s%n%n", mode.title());
    MarkdownTable table = new MarkdownTable(out, Verdict.HEADINGS);
    verdicts.stream()
        .filter(verdict -> verdict.mode() == mode && !verdict.isExact())
        .forEach(verdict -> table.row(verdict.row()));
  }
}
