package org.cljptx.internal.opencl.variants;

import java.io.IOException;
import org.cljptx.internal.opencl.build.JobResult;
import org.cljptx.internal.opencl.wire.Connection;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.opencl.wire.Values;
import org.cljptx.internal.runtime.variants.LaunchLayout;
import org.cljptx.internal.runtime.variants.LaunchSite;
import org.cljptx.internal.runtime.variants.Sample;

/** Plays a process that loads a program of one kernel, launches it and ends, for a rehearsal. */
public final class StandInRun {
  private static final long ITEMS = 1 << 20;
  private static final long GROUP = 64;
  private static final long NANOSECONDS = 1_000_000;

  private final Variants variants;
  private final Message executable;
  private final Message lastSamples;

  public StandInRun(Origins origins, JobResult program) {
    variants = new Variants(origins, /* keepsStandings= */ false);
    executable = new Message().add("binary", program.code()).add("device", "");
    long[] launch = new long[program.subjects().get(0).layout().wordCount()];
    launch[LaunchLayout.DIMENSIONS] = 1;
    launch[LaunchLayout.GLOBAL_SIZE] = ITEMS;
    launch[LaunchLayout.LOCAL_SIZE] = GROUP;
    var sample = new Sample(Sample.NO_CASE, Sample.GENERAL, Sample.NO_TURN, 1, NANOSECONDS, launch);
    lastSamples =
        new Message()
            .add("sample", Values.ulongs(WatchedProcess.wordsOf(WatchedProcess.FIRST_SITE, sample)))
            .add("end", "");
  }

  /** Each run resumes what the last has learnt. */
  public void play() {
    Message done = new Message().add("outcome", LaunchSite.Outcome.DONE.name());
    WatchedProcess process = variants.enrol();
    process.chooseThrough(Connection.scripted(done));
    process.loadThrough(Connection.scripted(done));
    try {
      variants.watch(process, executable, Connection.scripted(done));
      process.follow(Connection.scripted(lastSamples));
    } catch (IOException e) {
      throw new AssertionError("the script has every reply", e);
    }
  }
}
