package org.cljptx.internal.opencl.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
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
  private final List<Unit> units = new ArrayList<>();
  private final long start = System.nanoTime();

  BuildCall(Builds builds, Step step, Message request, Host host) {
    this.builds = builds;
    this.step = step;
    this.request = request;
    this.host = host;
    this.options = request.text("options");
    if (request.has("source")) {
      units.add(Unit.of(request));
    }
    for (byte[] archive : request.all("archive")) {
      units.addAll(Archive.parse(archive).orElseThrow().units());
    }
  }

  /** Returns the call's status. */
  int run() throws IOException {
    if (request.has("foreign")) {
      return giveUp(
          JobResult.failure(Verdict.REFUSED, "error: NVIDIA's compiler built a part of it\n"), "");
    }
    if (step == Step.LINK && List.of(options.split("\\s+")).contains("-create-library")) {
      var library = new Archive(Cl.PROGRAM_BINARY_TYPE_LIBRARY, units);
      adoptEverywhere(BuildAnswers.archive(library, Cl.BUILD_SUCCESS, options, ""));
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
    Map<String, JobResult> byArchitecture = new HashMap<>();
    List<JobResult> results = new ArrayList<>();
    for (Message device : request.allNested("device")) {
      var gpu = new Gpu(device, builds.policy());
      results.add(byArchitecture.computeIfAbsent(gpu.architecture(), unused -> compile(gpu)));
    }
    return results;
  }

  private JobResult compile(Gpu gpu) {
    // Building a restored object links it.
    Step work = request.has("source") ? step : Step.LINK;
    String directory = request.text("directory");
    return builds
        .compiler()
        .compile(new Job(work, units, options, directory, gpu.architecture(), gpu.hiddenMacros()));
  }

  private Message answers(JobResult result) {
    if (step != Step.COMPILE) {
      return BuildAnswers.executable(result, options);
    }
    List<Unit> object = List.of(units.get(0).withBitcode(result.code()));
    return BuildAnswers.archive(
        new Archive(Cl.PROGRAM_BINARY_TYPE_COMPILED_OBJECT, object),
        Cl.BUILD_SUCCESS,
        options,
        result.log());
  }

  private int giveUp(JobResult failure, String ptx) throws IOException {
    int status = failure.verdict() == Verdict.INVALID_OPTIONS ? step.invalidOptions : step.failure;
    String log = failure.log();
    if (!builds.policy().strict()) {
      Host.Outcome theirs = host.fallBack();
      if (theirs.status() == Cl.SUCCESS) {
        record(Fate.FELL_BACK, failure.reason(), log, ptx);
        return Cl.SUCCESS;
      }
      status = theirs.status();
      log += "\nNVIDIA's compiler fails too:\n" + theirs.log();
    }
    adoptEverywhere(BuildAnswers.failure(options, log));
    record(Fate.FAILED, failure.reason(), log, ptx);
    return status;
  }

  private void adoptEverywhere(Message answers) throws IOException {
    host.adopt(Collections.nCopies(request.all("device").size(), answers));
  }

  private void record(Fate fate, String detail, String log, String ptx) {
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    builds
        .observer()
        .accept(new BuildRecord(id(), step, fate, time, detail, units, options, log, ptx));
  }

  private String id() {
    var checksum = new CRC32C();
    units.forEach(unit -> checksum.update(unit.fields().toBytes()));
    checksum.update((step + options).getBytes(UTF_8));
    return HexFormat.of().toHexDigits((int) checksum.getValue());
  }
}
