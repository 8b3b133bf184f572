package org.cljptx.internal.runtime.queue;

import org.cljptx.runtime.DeviceException;

/** Why a command failed. The commands that fail in its wake share this object. */
public final class Failure {
  private final Throwable cause;
  private long reportedNanos;
  private boolean reported;

  Failure(Throwable cause) {
    this.cause = cause;
  }

  public Throwable cause() {
    return cause;
  }

  /** The exception to throw at a caller, who from now on knows of the failure. */
  public synchronized RuntimeException report() {
    if (!reported) {
      reportedNanos = System.nanoTime();
      reported = true;
    }
    return cause instanceof DeviceException
        ? new DeviceException(String.valueOf(cause.getMessage()), cause)
        : new IllegalStateException("internal error in a command: " + cause, cause);
  }

  synchronized boolean wasReportedBy(long nanos) {
    return reported && nanos - reportedNanos >= 0;
  }
}
