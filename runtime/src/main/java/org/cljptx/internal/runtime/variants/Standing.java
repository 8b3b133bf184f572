package org.cljptx.internal.runtime.variants;

import java.util.OptionalDouble;
import org.cljptx.internal.program.Variant;

/**
 * How a variant stands, for a report.
 *
 * @param launches an estimate of those that it did in this run
 * @param speed the general code's time over its own, if they have been compared
 */
public record Standing(Variant variant, Status status, long launches, OptionalDouble speed) {
  /** What has become of a variant. */
  public enum Status {
    /** It has not been loaded yet. */
    PLANNED,
    ON_TRIAL,
    CHOSEN,
    /** Another was faster, or it could not be built or launched. */
    DROPPED
  }
}
