package org.cljptx.test.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cljptx.test.bench.CpuTrial.Cost;
import org.cljptx.test.bench.CpuTrial.Subject;
import org.cljptx.test.bench.WorkloadParser.Scale;
import org.cljptx.test.report.MarkdownTable;
import org.cljptx.test.toolchain.Source;

/** Compares the CPU device with its peers, by processor time. PoCL gives the expected outputs. */
final class CpuContest {
  private static final double MILLISECOND = 1e6;
  private static final double MEBIBYTE = 1 << 20;

  private final List<Source> sources;
  private final Path scratch;
  private final PrintWriter out;
  private final List<String> failures = new ArrayList<>();

  CpuContest(List<Source> sources, Path scratch, PrintWriter out) {
    this.sources = sources;
    this.scratch = scratch;
    this.out = out;
  }

  /** The tables that can be made. */
  enum Part {
    UNCHECKED,
    CHECKED,
    MEMORY
  }

  /** Prints the tables, and tells whether our outputs were right. */
  boolean run(Set<Part> parts) throws IOException, InterruptedException {
    if (parts.contains(Part.UNCHECKED) || parts.contains(Part.MEMORY)) {
      CpuTrial pocl = trial(Subject.POCL, Scale.CPU);
      if (parts.contains(Part.UNCHECKED)) {
        compare(Scale.CPU, pocl, "PoCL", pocl, "--check=none", trial(Subject.UNCHECKED, Scale.CPU));
      }
      if (parts.contains(Part.MEMORY)) {
        printMemory(pocl, trial(Subject.CHECKED, Scale.CPU));
      }
    }
    if (parts.contains(Part.CHECKED)) {
      compare(
          Scale.CHECKED,
          trial(Subject.POCL, Scale.CHECKED),
          "Oclgrind",
          trial(Subject.OCLGRIND, Scale.CHECKED),
          "all checks",
          trial(Subject.CHECKED, Scale.CHECKED));
    }
    failures.forEach(out::println);
    // Oclgrind 21.10 cannot run every valid kernel, which is no fault of ours.
    return failures.stream().allMatch(failure -> failure.contains(", Oclgrind: "));
  }

  private CpuTrial trial(Subject subject, Scale scale) throws IOException, InterruptedException {
    return CpuTrial.run(subject, scale, sources, scratch);
  }

  private void compare(
      Scale scale,
      CpuTrial reference,
      String peerName,
      CpuTrial peer,
      String ourName,
      CpuTrial ours)
      throws IOException {
    var table =
        new MarkdownTable(out, List.of("kernel", peerName + ", ms", ourName + ", ms", "our speed"));
    Map<String, Double> speeds = new LinkedHashMap<>();
    for (Source source : sources) {
      Workload workload = WorkloadParser.parse(source, scale);
      Optional<Double> theirs = checked(workload, peerName, peer, reference).map(Cost::nanoseconds);
      Optional<Double> mine = checked(workload, ourName, ours, reference).map(Cost::nanoseconds);
      Optional<Double> speed = theirs.flatMap(time -> mine.map(own -> time / own));
      speed.ifPresent(ratio -> speeds.put(source.name(), ratio));
      table.row(
          List.of(
              source.name(), cell(theirs, MILLISECOND), cell(mine, MILLISECOND), cell(speed, 1)));
    }
    summarize("Speed beside " + peerName, speeds, Comparator.naturalOrder());
  }

  private void printMemory(CpuTrial reference, CpuTrial ours) throws IOException {
    var table =
        new MarkdownTable(
            out,
            List.of("kernel", "all checks, ms", "buffers, MiB", "checks, MiB", "total / buffers"));
    Map<String, Double> ratios = new LinkedHashMap<>();
    for (Source source : sources) {
      Workload workload = WorkloadParser.parse(source, Scale.CPU);
      double buffers = workload.arrays().stream().mapToDouble(Argument.Array::bytes).sum();
      Optional<Cost> cost = checked(workload, "all checks", ours, reference);
      Optional<Double> extra = cost.map(c -> (double) c.extraBytes());
      Optional<Double> ratio = extra.map(bytes -> 1 + bytes / buffers);
      // Beside smaller buffers, what any launch takes would be all that shows.
      ratio = ratio.filter(r -> buffers >= MEBIBYTE);
      ratio.ifPresent(r -> ratios.put(source.name(), r));
      table.row(
          List.of(
              source.name(),
              cell(cost.map(Cost::nanoseconds), MILLISECOND),
              cell(Optional.of(buffers), MEBIBYTE),
              cell(extra, MEBIBYTE),
              cell(ratio, 1)));
    }
    summarize("Memory, for buffers of 1 MiB or more", ratios, Comparator.reverseOrder());
  }

  /** A wrong result has no cost. */
  private Optional<Cost> checked(Workload workload, String name, CpuTrial trial, CpuTrial reference)
      throws IOException {
    Optional<Cost> cost = trial.cost(workload);
    Optional<String> failure =
        cost.isEmpty() || reference.cost(workload).isEmpty()
            ? Optional.of("no result")
            : Optional.empty();
    for (Argument.Array array : workload.outputs()) {
      if (failure.isEmpty()) {
        failure =
            workload
                .tolerance()
                .compare(array, reference.output(workload, array), trial.output(workload, array));
      }
    }
    failure.ifPresent(reason -> failures.add(workload.name() + ", " + name + ": " + reason));
    return failure.isEmpty() ? cost : Optional.empty();
  }

  private void summarize(String what, Map<String, Double> ratios, Comparator<Double> worstFirst) {
    double mean = Math.exp(ratios.values().stream().mapToDouble(Math::log).average().orElse(0));
    ratios.entrySet().stream()
        .min(Map.Entry.comparingByValue(worstFirst))
        .ifPresent(
            worst ->
                out.printf(
                    Locale.ROOT,
                    "%n%s: geometric mean of %d kernels %.2f, worst %.2f (%s).%n%n",
                    what,
                    ratios.size(),
                    mean,
                    worst.getValue(),
                    worst.getKey()));
  }

  private static String cell(Optional<Double> value, double unit) {
    return value.map(number -> MarkdownTable.fixed(number / unit, 2)).orElse("-");
  }
}
