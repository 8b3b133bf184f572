package org.cljptx.internal.cpu.check;

import org.cljptx.internal.cpu.Launch;
import org.cljptx.internal.cpu.Worker;
import org.cljptx.internal.cpu.lower.Instrumenter;

/** One check of one program: it instruments the code, and then watches each launch. */
public interface Checker extends Instrumenter {
  /** Called before any group runs. Launches of one program may overlap. */
  default OfLaunch start(Launch launch) {
    return worker -> new OfWorker() {};
  }

  /** The check's part in one launch. */
  interface OfLaunch {
    /** Called on a worker's thread, before its first group. */
    OfWorker attach(Worker worker);

    /** Called when all workers have ended, also after a fault. */
    default void finish() {}
  }

  /** The check's part in one worker, confined to that thread. */
  interface OfWorker {
    /** The worker is about to run {@link Worker#group}. */
    default void startGroup() {}

    /** Every work-item of the group stands at one barrier, and is about to pass it. */
    default void passBarrier() {}

    /** The {@code lanes} of the sub-group that starts at {@code first} pass an exchange. */
    default void passExchange(int first, int lanes) {}
  }
}
