package org.cljptx.internal.opencl.build;

import java.io.IOException;
import org.cljptx.internal.opencl.wire.Connection;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.opencl.wire.Values;

/** Plays a host that builds a program, for a rehearsal. */
public final class StandInBuild {
  private final Builds builds;
  private final Message device =
      new Message()
          .add(Integer.toString(Cl.DEVICE_COMPUTE_CAPABILITY_MAJOR_NV), Values.uint(7))
          .add(Integer.toString(Cl.DEVICE_COMPUTE_CAPABILITY_MINOR_NV), Values.uint(5));

  public StandInBuild(Job.Compiler compiler) {
    var policy = new Policy("", /* strict= */ true, /* addsFeatures= */ true);
    builds = new Builds(compiler, policy, record -> {});
  }

  public void play() {
    Message request =
        new Message()
            .add("source", "kernel void k(global float *x, int n) {}")
            .add("options", "-DN=1 -cl-mad-enable")
            .add("directory", "/")
            .add("device", device);
    try {
      builds.serve(
          Step.BUILD, request, Connection.scripted(new Message().add("status", Cl.SUCCESS)));
    } catch (IOException e) {
      throw new AssertionError("the script has every reply", e);
    }
  }
}
