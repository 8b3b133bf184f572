package org.cljptx.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.cljptx.Compilation;
import org.cljptx.internal.driver.Ptxas;
import org.cljptx.internal.program.ProgramJson;
import org.cljptx.program.PtxProgram;
import org.jspecify.annotations.Nullable;

/** Turns one successful compilation into the files and reports that were asked for. */
final class OutputContents {
  private final Request request;
  private final Plan plan;
  private final Compilation compilation;
  private final String gpu;
  private @Nullable Ptxas assembled;

  OutputContents(Request request, Plan plan, Compilation compilation, String gpu) {
    this.gpu = gpu;
    this.request = request;
    this.plan = plan;
    this.compilation = compilation;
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
    return switch (file.treatment()) {
      case AS_IS -> compilation.bytes(file.output());
      case DESCRIBE -> (ProgramJson.of(program()).indented() + "\n").getBytes(UTF_8);
      case ASSEMBLE -> assembled().cubin();
    };
  }

  private String makeRule() {
    List<String> read = compilation.filesRead();
    List<String> headers = read.stream().filter(file -> !request.inputs().contains(file)).toList();
    return MakeRule.of(
        plan.dependencyTargets(),
        read,
        request.has(CommandFlag.PHONY_HEADERS) ? headers : List.of());
  }

  /** Returns the reports for standard error. */
  String reports() {
    return (request.reportsResourceUsage() ? assembled().resourceUsage() : "")
        + (request.has(CommandFlag.TIME_REPORT) ? timeReport() : "");
  }

  private String timeReport() {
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

  private PtxProgram program() {
    return (PtxProgram) compilation.program();
  }

  private Ptxas assembled() {
    if (assembled == null) {
      assembled = Ptxas.assemble(program().ptx(), gpu, request.ptxasOptions());
    }
    return assembled;
  }
}
