package org.cljptx.internal.opencl.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * What became of one step of a program.
 *
 * @param id the same for the same sources and options
 * @param detail the kernels' names, or why we did not build it
 * @param ptx empty unless we made an executable
 */
public record BuildRecord(
    String id,
    Step step,
    Fate fate,
    Duration time,
    String detail,
    List<Unit> units,
    String options,
    String log,
    String ptx) {
  /** Records a job that no other compiler could take over. */
  public static BuildRecord of(Job job, JobResult result, Duration time) {
    Fate fate = result.wasCached() ? Fate.CACHED : Fate.COMPILED;
    return new BuildRecord(
        idOf(job.step(), job.units(), job.options()),
        job.step(),
        result.succeeded() ? fate : Fate.FAILED,
        time,
        result.succeeded() ? String.join(" ", result.kernels()) : result.reason(),
        job.units(),
        job.options(),
        result.log(),
        job.step() == Step.COMPILE ? "" : result.program().text("ptx"));
  }

  static String idOf(Step step, List<Unit> units, String options) {
    var checksum = new CRC32C();
    units.forEach(unit -> checksum.update(unit.fields().toBytes()));
    checksum.update((step + options).getBytes(UTF_8));
    return HexFormat.of().toHexDigits((int) checksum.getValue());
  }

  /** Who built a program. */
  public enum Fate {
    COMPILED,
    CACHED,
    FELL_BACK,
    FAILED
  }
}
