package org.cljptx.runtime;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A device is unavailable, ran out of memory, refused a program, or met a fault in a kernel. */
public final class DeviceException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient @Nullable List<Fault> faults;

  /** Creates an exception whose message is fit to show to a user. */
  public DeviceException(String message) {
    super(message);
    faults = null;
  }

  /** Creates an exception whose message is fit to show to a user, and keeps its cause. */
  public DeviceException(String message, Throwable cause) {
    super(message, cause);
    faults = cause instanceof DeviceException first ? first.faults : null;
  }

  /** Creates an exception whose message is the reports of a launch's faults. */
  public DeviceException(List<Fault> faults) {
    super(faults.stream().map(Fault::toString).collect(joining("\n")));
    this.faults = List.copyOf(faults);
  }

  /** What the CPU device found in the launch that failed; empty after any other failure. */
  public List<Fault> faults() {
    return faults == null ? List.of() : faults;
  }
}
