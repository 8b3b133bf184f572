package org.cljptx.internal.runtime.variants;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;

/**
 * Makes a trial's round of whole runs of the program, one for each contender. That serves kernels
 * that are launched too seldom for heats, if the runs are alike.
 */
final class Stints {
  /** Sampling leaves up to a sixteenth of the launches uncounted. */
  private static final double TOLERANCE = 0.1;

  private final Trial trial;
  private final long[] times;
  private double workItems;
  private boolean runsDiffer;

  Stints(Trial trial, int contenders) {
    this.trial = trial;
    this.times = new long[contenders];
  }

  /** Whether two runs have been seen that cannot be compared. */
  boolean runsDiffer() {
    return runsDiffer;
  }

  /** The mean time of a launch in a contender's run; 0 if it has had none. */
  long timeOf(int contender) {
    return times[contender];
  }

  /** Counts a run, if one contender did nearly all of it. */
  void add(int contender, Tally its, Tally all) {
    if (its.launches == 0 || its.launches < (double) all.launches * (1 - TOLERANCE)) {
      return;
    }
    if (workItems > 0 && Math.abs(all.workItems / workItems - 1) > TOLERANCE) {
      runsDiffer = true;
      Arrays.fill(times, 0);
    }
    workItems = all.workItems;
    times[contender] = its.nanoseconds / its.launches;
    // Runs are too dear to repeat, so one round of them decides.
    for (int round = 0; round < Trial.DECISIVE_ROUNDS && !trial.isSettled(); round++) {
      trial.add(times);
    }
    trial.dropLosers();
  }

  void write(DataOutput out) throws IOException {
    for (long time : times) {
      out.writeLong(time);
    }
    out.writeDouble(workItems);
    out.writeBoolean(runsDiffer);
  }

  void read(DataInput in) throws IOException {
    for (int contender = 0; contender < times.length; contender++) {
      times[contender] = in.readLong();
    }
    workItems = in.readDouble();
    runsDiffer = in.readBoolean();
  }
}
