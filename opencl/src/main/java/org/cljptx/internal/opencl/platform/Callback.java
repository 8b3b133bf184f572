package org.cljptx.internal.opencl.platform;

import org.cljptx.internal.opencl.host.HostThread;

/** A function of the host and the value to give it last. The function may be null. */
public record Callback(long function, long userData) {
  /** For a call that may go without one. */
  public Callback requireConsistent() {
    Status.INVALID_VALUE.unless(
        function != 0 || userData == 0, "there is user data, but no callback");
    return this;
  }

  public Callback requirePresent() {
    Status.INVALID_VALUE.unless(function != 0, "the callback is null");
    return this;
  }

  /** Calls it with an object, if there is a function. */
  public void notify(HostThread host, ClObject object) {
    if (function != 0) {
      host.call(function, object.handle(), userData);
    }
  }
}
