package org.cljptx.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.cljptx.Compilation;
import org.cljptx.internal.program.ProgramJson;
import org.cljptx.program.Abi;
import org.cljptx.program.PtxProgram;

/** Turns the successful builds of one program into the files and reports that were asked for. */
final class OutputContents {
  private final Request request;
  private final Plan plan;
  private final List<Build> builds;

  OutputContents(Request request, Plan plan, List<Build> builds) {
    this.request = request;
    this.plan = plan;
    this.builds = builds;
  }

  /** Returns the contents of each file by its name. */
  Map<String, byte[]> files() {
    Map<String, byte[]> contents = new LinkedHashMap<>();
    for (Plan.File file : plan.files()) {
      contents.put(file.name(), contents(file));
    }
    plan.dependencyFile().ifPresent(name -> contents.put(name, makeRule().getBytes(UTF_8)));
    return contents;
  }

  private byte[] contents(Plan.File file) {
    Build first = builds.get(0);
    return switch (file.treatment()) {
      case AS_IS -> first.compilation().bytes(file.output());
      case DESCRIBE -> (ProgramJson.of(first.program()).indented() + "\n").getBytes(UTF_8);
      case ASSEMBLE -> first.assembled().cubin();
      case BUNDLE -> FatBinary.of(builds);
      case EMBED -> header(file.name()).getBytes(UTF_8);
    };
  }

  private String header(String file) {
    boolean isPrinted = file.equals(OutputFiles.STANDARD_OUTPUT);
    String stem = Plan.stem(isPrinted ? plan.named("h") : file);
    if (builds.size() > 1) {
      String gpus = builds.stream().map(Build::gpu).collect(joining(", "));
      return CHeader.of(stem, "a fat binary for " + gpus, FatBinary.of(builds));
    }
    PtxProgram program = builds.get(0).program();
    String description =
        "PTX for %s and the %s ABI, with a final NUL"
            .formatted(program.architecture(), program.abi() == Abi.CUDA ? "CUDA" : "OpenCL");
    return CHeader.of(stem, description, (program.ptx() + '\0').getBytes(UTF_8));
  }

  /** Returns the files that any of the builds read. */
  List<String> filesRead() {
    return builds.stream()
        .flatMap(build -> build.compilation().filesRead().stream())
        .distinct()
        .toList();
  }

  private String makeRule() {
    List<String> read = filesRead();
    List<String> headers = read.stream().filter(file -> !request.inputs().contains(file)).toList();
    return MakeRule.of(
        plan.dependencyTargets(),
        read,
        request.has(CommandFlag.PHONY_HEADERS) ? headers : List.of());
  }

  /** Returns the reports for standard error, with ptxas's on what {@link #files} has made. */
  String reports() {
    StringBuilder reports = new StringBuilder();
    for (Build build : builds) {
      String report =
          (request.reportsResourceUsage() ? build.assembled().resourceUsage() : "")
              + build.ptxasWarnings()
              + (request.has(CommandFlag.TIME_REPORT) ? timeReport(build.compilation()) : "");
      boolean needsHeading = builds.size() > 1 && !report.isEmpty();
      reports.append(needsHeading ? build.gpu() + ":\n" + report.indent(2) : report);
    }
    return reports.toString();
  }

  private String timeReport(Compilation compilation) {
    StringBuilder report = new StringBuilder("time for " + plan.sources().get(0).name() + ":\n");
    Duration total = Duration.ZERO;
    for (Map.Entry<String, Duration> stage : compilation.timings().entrySet()) {
      report.append(timeLine(stage.getKey(), stage.getValue()));
      total = total.plus(stage.getValue());
    }
    report.append(timeLine("total", total));
    if (!compilation.passTimings().isEmpty()) {
      report.append("of which, by pass:\n");
      compilation.passTimings().forEach((pass, time) -> report.append(timeLine(pass, time)));
    }
    return report.toString();
  }

  private static String timeLine(String stage, Duration time) {
    return String.format(Locale.ROOT, "%10.1f ms  %s\n", time.toNanos() / 1e6, stage);
  }
}
