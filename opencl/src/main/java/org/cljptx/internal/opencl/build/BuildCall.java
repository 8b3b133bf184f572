package org.cljptx.internal.opencl.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.opencl.build.BuildRecord.Fate;
import org.cljptx.internal.opencl.build.JobResult.Verdict;
import org.cljptx.internal.opencl.wire.Message;

/** One call that builds: our compiler tries first, and NVIDIA's takes over if that fails. */
final class BuildCall {
  private final Builds builds;
  private final Step step;
  private final Message request;
  private final Host host;
  private final String options;
  private final long start = System.nanoTime();

  /** What to build for each device. A host may have compiled its objects differently for each. */
  private final List<List<Unit>> unitsByDevice;

  BuildCall(Builds builds, Step step, Message request, Host host) {
    this.builds = builds;
    this.step = step;
    this.request = request;
    this.host = host;
    this.options = request.text("options");
    this.unitsByDevice =
        request.has("source")
            ? Collections.nCopies(request.all("device").size(), List.of(Unit.of(request)))
            : request.allNested("inputs").stream().map(BuildCall::unitsOf).toList();
  }

  private static List<Unit> unitsOf(Message inputs) {
    return inputs.all("archive").stream()
        .flatMap(archive -> Archive.parse(archive).orElseThrow().units().stream())
        .toList();
  }

  /** The first device's units, which stand for all in what the user is shown. */
  private List<Unit> units() {
    return unitsByDevice.get(0);
  }

  /** Returns the call's status. */
  int run() throws IOException {
    if (request.has("foreign")) {
      return giveUp(
          JobResult.failure(Verdict.REFUSED, "error: NVIDIA's compiler built a part of it\n"), "");
    }
    if (step == Step.LINK && List.of(options.split("\\s+")).contains("-create-library")) {
      host.adopt(
          unitsByDevice.stream()
              .map(units -> new Archive(Cl.PROGRAM_BINARY_TYPE_LIBRARY, units))
              .map(library -> BuildAnswers.archive(library, Cl.BUILD_SUCCESS, options, ""))
              .toList());
      return Cl.SUCCESS;
    }
    List<JobResult> results = compileForEachDevice();
    for (JobResult result : results) {
      if (!result.succeeded()) {
        return giveUp(result, "");
      }
    }
    JobResult first = results.get(0);
    String ptx = step == Step.COMPILE ? "" : new String(first.code(), UTF_8);
    Host.Outcome loaded = host.adopt(results.stream().map(this::answers).toList());
    if (loaded.status() != Cl.SUCCESS) {
      String cause = JobResult.failure(Verdict.REFUSED, loaded.log()).reason();
      String log = "error: the driver rejects our PTX: " + cause + "\n" + loaded.log();
      return giveUp(JobResult.failure(Verdict.REFUSED, log), ptx);
    }
    Fate fate = first.wasCached() ? Fate.CACHED : Fate.COMPILED;
    record(fate, String.join(" ", first.kernels()), first.log(), ptx);
    return Cl.SUCCESS;
  }

  private List<JobResult> compileForEachDevice() {
    // Building a restored object links it.
    Step work = request.has("source") ? step : Step.LINK;
    String directory = request.text("directory");
    Map<Job, JobResult> done = new HashMap<>();
    List<JobResult> results = new ArrayList<>();
    for (Message device : request.allNested("device")) {
      var gpu = new Gpu(device, builds.policy());
      List<Unit> units = unitsByDevice.get(results.size());
      var job =
          new Job(
              work,
              units,
              options,
              directory,
              gpu.architecture(),
              gpu.hiddenMacros(),
              Job.Target.NVIDIA_OPENCL);
      results.add(done.computeIfAbsent(job, builds.compiler()::compile));
    }
    return results;
  }

  private Message answers(JobResult result) {
    if (step != Step.COMPILE) {
      return BuildAnswers.executable(result, options);
    }
    List<Unit> object = List.of(units().get(0).withBitcode(result.code()));
    return BuildAnswers.archive(
        new Archive(Cl.PROGRAM_BINARY_TYPE_COMPILED_OBJECT, object),
        Cl.BUILD_SUCCESS,
        options,
        result.log());
  }

  private int giveUp(JobResult failure, String ptx) throws IOException {
    int status = failure.verdict() == Verdict.INVALID_OPTIONS ? step.invalidOptions : step.failure;
    String log = failure.log();
    if (!builds.policy().strict() && isAlikeOnAllDevices()) {
      Host.Outcome theirs = host.fallBack();
      if (theirs.status() == Cl.SUCCESS) {
        record(Fate.FELL_BACK, failure.reason(), log, ptx);
        return Cl.SUCCESS;
      }
      if (theirs.status() == Cl.INVALID_OPERATION) {
        return theirs.status(); // It has kernels of an earlier build, which stands.
      }
      status = theirs.status();
      log += "\nNVIDIA's compiler fails too:\n" + theirs.log();
    }
    adoptEverywhere(BuildAnswers.failure(options, log));
    record(Fate.FAILED, failure.reason(), log, ptx);
    return status;
  }

  /** NVIDIA's compiler gets the first device's sources for all; see {@code fallback.c}. */
  private boolean isAlikeOnAllDevices() {
    return unitsByDevice.stream()
            .map(units -> units.stream().map(Unit::withoutBitcode).toList())
            .distinct()
            .count()
        == 1;
  }

  private void adoptEverywhere(Message answers) throws IOException {
    host.adopt(Collections.nCopies(request.all("device").size(), answers));
  }

  private void record(Fate fate, String detail, String log, String ptx) {
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    String id = BuildRecord.idOf(step, units(), options);
    builds
        .observer()
        .accept(new BuildRecord(id, step, fate, time, detail, units(), options, log, ptx));
  }
}
