package org.cljptx.internal.opencl;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Optional;
import org.cljptx.internal.opencl.build.Explanations;
import org.cljptx.internal.opencl.build.Job;
import org.cljptx.internal.opencl.build.Policy;
import org.cljptx.internal.opencl.measure.Ledger;
import org.cljptx.internal.opencl.measure.VariantTable;
import org.cljptx.internal.opencl.variants.Origins;
import org.cljptx.internal.opencl.variants.Variants;
import org.cljptx.internal.opencl.wire.Connection;

/** One {@code clj-ptx exec}: runs the program, and prints what the user has asked for. */
public final class Session {
  /**
   * What the user asked for.
   *
   * @param commandWords how many of the last arguments are the program and its own
   * @param library the C library that the program's OpenCL loader is to load
   * @param folder a folder that only the user can enter
   */
  public record Options(
      int commandWords,
      Path library,
      Path folder,
      Policy policy,
      boolean makesVariants,
      boolean reports,
      boolean explains,
      boolean compares,
      Optional<Path> dumpFolder) {}

  private final Options options;
  private final Job.Compiler compiler;
  private final Variants variants;
  private final Runs runs;
  private final PrintStream err;

  public Session(
      Options options,
      Connection supervisor,
      Job.Compiler compiler,
      Origins origins,
      PrintStream err) {
    this.options = options;
    this.compiler = options.explains() ? new Explanations(compiler) : compiler;
    this.variants = new Variants(origins, options.reports());
    this.runs = new Runs(options, supervisor, this.compiler, variants, err);
    this.err = err;
  }

  /** Returns when the program has ended and all has been printed. */
  public void run() throws IOException, InterruptedException {
    try (var ours = new Ledger(options.folder())) {
      if (options.compares()) {
        new ComparedRuns(runs, options.folder(), err).run(ours, () -> printBuilds(ours));
      } else {
        runs.run(ours, /* compiles= */ true);
        printReport(ours);
      }
      if (compiler instanceof Explanations explanations) {
        explanations.print(ours.slowestKernels(), err);
      }
    }
  }

  private void printBuilds(Ledger ours) {
    if (options.reports()) {
      ours.printPrograms(err);
      VariantTable.print(variants.standings(), err);
    } else {
      ours.printCounts(err);
    }
  }

  private void printReport(Ledger ours) {
    if (options.reports()) {
      ours.printReport(err);
      VariantTable.print(variants.standings(), err);
    }
  }
}
