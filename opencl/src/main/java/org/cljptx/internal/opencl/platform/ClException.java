package org.cljptx.internal.opencl.platform;

/** Ends a call with an error code. The message says why; an empty one, that nothing is amiss. */
public final class ClException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final Status status;
  private final long result;

  ClException(Status status, String explanation, long result) {
    super(explanation, null, /* enableSuppression= */ false, /* writableStackTrace= */ false);
    this.status = status;
    this.result = result;
  }

  public Status status() {
    return status;
  }

  public String explanation() {
    return String.valueOf(getMessage());
  }

  /** What the call returns all the same. */
  public long result() {
    return result;
  }

  public ClException returning(ClObject object) {
    return new ClException(status, explanation(), object.handle());
  }
}
