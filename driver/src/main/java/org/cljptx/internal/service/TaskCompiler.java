package org.cljptx.internal.service;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.CljPtx;
import org.cljptx.Compilation;
import org.cljptx.CompileOptions;
import org.cljptx.Diagnostic;
import org.cljptx.Output;
import org.cljptx.Source;
import org.cljptx.internal.driver.Settings;
import org.cljptx.internal.opencl.build.Job;
import org.cljptx.internal.opencl.build.JobResult;
import org.cljptx.internal.opencl.build.Step;
import org.cljptx.internal.opencl.build.Unit;
import org.cljptx.program.PtxProgram;

/** Does a task in this process. */
final class TaskCompiler {
  /** The name that NVIDIA's compiler gives a program's source. */
  private static final String SOURCE_NAME = "<kernel>";

  private TaskCompiler() {}

  static Product compile(Task task) {
    Compilation compilation = CljPtx.compile(sources(task), options(task));
    Map<String, String> headers = new LinkedHashMap<>();
    compilation.headerLookups().forEach((path, text) -> headers.put(path, Product.digest(text)));
    // The cache's key does not say which ptxas there is.
    boolean mayRunPtxas = Settings.of(task.flags()).insight().needsInspection();
    return new Product(
        result(task, compilation), headers, !mayRunPtxas && !mayReadClock(task, compilation));
  }

  private static List<Source> sources(Task task) {
    if (task.step() != Step.LINK) {
      return List.of(Source.ofBytes(SOURCE_NAME, task.units().get(0).source()));
    }
    List<Source> objects = new ArrayList<>();
    for (Unit unit : task.units()) {
      objects.add(Source.ofBytes("object-" + (objects.size() + 1) + ".bc", unit.bitcode()));
    }
    return objects;
  }

  private static CompileOptions options(Task task) {
    CompileOptions.Builder options =
        CompileOptions.builder().workingDirectory(Path.of(task.directory()));
    if (task.target() == Job.Target.CPU) {
      options.forCpu();
    }
    if (task.step() == Step.COMPILE) {
      options.outputs(Set.of(Output.OBJECT_BITCODE)).includeDirectory(Path.of(Unit.EMBEDDED));
      task.units()
          .get(0)
          .headers()
          .forEach(
              (name, text) -> options.header(name, text).header(Unit.EMBEDDED + "/" + name, text));
    }
    return options.flags(task.flags()).build();
  }

  private static JobResult result(Task task, Compilation compilation) {
    String log = compilation.diagnostics().stream().map(Diagnostic::toString).collect(joining());
    if (!compilation.succeeded()) {
      return JobResult.failure(JobResult.Verdict.REFUSED, log);
    }
    if (task.step() == Step.COMPILE) {
      return JobResult.object(compilation.bytes(Output.OBJECT_BITCODE), log);
    }
    return task.target() == Job.Target.NVIDIA_OPENCL
        ? JobResult.executable((PtxProgram) compilation.program(), log)
        : Loadables.encode(compilation.program(), log);
  }

  private static boolean mayReadClock(Task task, Compilation compilation) {
    if (task.step() == Step.LINK) {
      return false;
    }
    Unit unit = task.units().get(0);
    List<String> texts = new ArrayList<>(task.flags());
    texts.addAll(unit.headers().values());
    return ClockMacros.occurIn(unit.source(), texts, compilation.headerLookups().values());
  }
}
