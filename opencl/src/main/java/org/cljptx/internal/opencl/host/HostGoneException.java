package org.cljptx.internal.opencl.host;

/** The host has ended, as it may at any moment. This process is about to follow. */
public final class HostGoneException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  HostGoneException() {
    super("the host has ended");
  }
}
