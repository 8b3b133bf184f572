package org.cljptx.internal.cpu.check;

import java.util.Map;
import org.cljptx.internal.cpu.Launch;
import org.cljptx.internal.cpu.lower.Layout;
import org.cljptx.internal.cpu.lower.SupportCode;

/**
 * Lets a launch go on after it has reported a load or a store beyond a buffer or a local variable.
 * Many kernels overrun harmlessly, and a whole program needs their results to reach its end.
 *
 * <p>Such an access goes to the worker's spillway, which is cleared each time, and which the other
 * checks leave alone.
 */
final class Overruns implements Checker {
  /** A loop may be searching the zeros for a value, so a group does not overrun for ever. */
  private static final long MOST_IN_A_GROUP = 999_999;

  private static final long SPILLWAY_WITH_SHADOW = 2 * Layout.SPILLWAY_BYTES;

  @Override
  public String supportCode() {
    return SupportCode.read(
        Overruns.class, "overruns.ll", Map.of("SPILLWAY_WITH_SHADOW", SPILLWAY_WITH_SHADOW));
  }

  @Override
  public boolean divertsOverruns() {
    return true;
  }

  @Override
  public OfLaunch start(Launch launch) {
    return worker -> {
      worker.set(Layout.Worker.SPILLWAY, worker.arena().allocate(SPILLWAY_WITH_SHADOW, "a worker"));
      return new OfWorker() {
        @Override
        public void startGroup() {
          worker.set(Layout.Worker.OVERRUNS_LEFT, MOST_IN_A_GROUP);
        }
      };
    };
  }
}
