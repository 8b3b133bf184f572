package org.cljptx.internal.service;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.cljptx.internal.opencl.build.Job;
import org.cljptx.internal.opencl.build.JobResult;
import org.cljptx.internal.opencl.build.Step;
import org.cljptx.internal.opencl.build.Unit;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.program.Variant;

/** Tasks on {@code warm-up.cl} that take a JVM along the paths of real ones. */
public final class Exercises {
  private static final String LAUNCH = "/local:16,4/global:4096,4096/zero-offset";

  private static final Variant USUAL_VARIANT =
      Variant.parse("accumulate/values:3=00010000" + LAUNCH + "/distinct:0,1,2/aligned:0,1,2");

  private static final List<Variant> RARER_VARIANTS =
      List.of(
          Variant.parse("relax/values:2=00100000" + LAUNCH + "/distinct:0,1/groups:4/items:2"),
          Variant.parse("multiply/values:3=00100000" + LAUNCH + "/groups:2/items:2/registers:64"));

  private Exercises() {}

  /** Warms a worker up. More would take the program's cores, and most runs need no compiler. */
  static void warmUp(Path source, BooleanSupplier isTooLate) {
    Task general = task(source, "-DBRIEF");
    TaskCompiler.compile(general);
    if (!isTooLate.getAsBoolean()) {
      TaskCompiler.compile(general.forVariant(USUAL_VARIANT));
    }
  }

  /** Does them all, for the class-data archive, and returns the logs of those that fail. */
  public static List<String> train(Path source) {
    Task general = task(source, "-cl-mad-enable");
    List<Task> tasks = new ArrayList<>(List.of(general));
    tasks.add(task(source, "-DBRIEF").forVariant(USUAL_VARIANT));
    RARER_VARIANTS.forEach(variant -> tasks.add(general.forVariant(variant)));
    return tasks.stream()
        .map(task -> TaskCompiler.compile(task).result())
        .filter(result -> !result.succeeded())
        .map(JobResult::log)
        .toList();
  }

  private static Task task(Path source, String option) {
    try {
      var unit = Unit.of(new Message().add("source", Files.readAllBytes(source)));
      var job =
          new Job(
              Step.BUILD, List.of(unit), option, "/", "sm_90", List.of(), Job.Target.NVIDIA_OPENCL);
      return Task.of(job, List.of(CompileService.PROSPECTS_FLAG));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
