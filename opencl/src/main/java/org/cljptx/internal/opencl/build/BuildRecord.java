package org.cljptx.internal.opencl.build;

import java.time.Duration;
import java.util.List;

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
  /** Who built a program. */
  public enum Fate {
    COMPILED,
    CACHED,
    FELL_BACK,
    FAILED
  }
}
