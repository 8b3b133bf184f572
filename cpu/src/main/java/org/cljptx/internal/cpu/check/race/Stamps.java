package org.cljptx.internal.cpu.check.race;

import static org.cljptx.internal.cpu.check.race.RaceLayout.SITE_SHIFT;

/**
 * Packs an access into one word. From the top: the worker, that worker's time, the agent, the site
 * and the {@linkplain RaceLayout.Mark marks}. A worker's time advances with each group, barrier and
 * release, so comparing a stamp with a point in time tells on which side of that event it was made.
 *
 * <p>An agent is a work-item of the group, or the group's asynchronous copies.
 */
final class Stamps {
  static final int LANES = 32;

  private final int copier;
  private final int agentShift;
  private final int timeShift;
  private final int workerShift;

  Stamps(int workers, int items, long sites) {
    copier = (items + LANES - 1) & -LANES;
    agentShift = SITE_SHIFT + bits(sites);
    timeShift = agentShift + bits(copier);
    // The sign stays clear, so that Java can compare stamps.
    workerShift = Long.SIZE - 1 - bits(workers);
  }

  private static int bits(long largest) {
    return Long.SIZE - Long.numberOfLeadingZeros(largest);
  }

  /** The agent of asynchronous copies, which is alone in its sub-group. */
  int copier() {
    return copier;
  }

  long identity(int agent) {
    return (long) agent << agentShift;
  }

  long agentMask() {
    return tick() - identity(1);
  }

  long subGroupMask() {
    return tick() - identity(LANES);
  }

  long tick() {
    return 1L << timeShift;
  }

  /** The point before all of a worker's stamps, and after all of the previous worker's. */
  long origin(int worker) {
    return (long) worker << workerShift;
  }

  int worker(long stamp) {
    return (int) (stamp >> workerShift);
  }

  int agent(long stamp) {
    return (int) ((stamp & agentMask()) >> agentShift);
  }

  long site(long stamp) {
    return (stamp & (identity(1) - 1)) >> SITE_SHIFT;
  }
}
