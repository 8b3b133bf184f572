package org.cljptx.runtime;

import org.cljptx.internal.runtime.IdleBackend;
import org.cljptx.internal.runtime.gpu.GpuBackend;
import org.cljptx.program.PtxProgram;

/**
 * A first launch spends most of its time loading classes and linking lambdas. A launch on a device
 * that does nothing gets that done on other threads, while the first GPU is being opened.
 */
final class Rehearsal implements Runnable {
  private static final String DESCRIPTION =
      """
      {"version": 1, "abi": "cuda", "architecture": "sm_75", "kernels": [
        {"name": "k", "entry": "k", "local_bytes": 0, "constant_bytes": 0, "parameters": [
          {"name": "x", "type": "float*", "kind": "global_pointer", "qualifiers": [], "size": 8, "alignment": 8},
          {"name": "n", "type": "int", "kind": "value", "qualifiers": [], "size": 4, "alignment": 4}]}]}
      """;

  /** Starts the threads, once, as it is initialised. */
  private static final class Once {
    static {
      startDaemon(GpuBackend.bindingsLoader());
      startDaemon(new Rehearsal());
    }

    private Once() {}

    static void initialise() {}

    private static void startDaemon(Runnable work) {
      var thread = new Thread(work, "clj-ptx warm-up");
      thread.setDaemon(true);
      thread.start();
    }
  }

  static void start() {
    Once.initialise();
  }

  @Override
  public void run() {
    try (var device = new Device(new IdleBackend())) {
      Kernel kernel = device.load(PtxProgram.of(".entry k(", DESCRIPTION)).kernel("k");
      TypedBuffer<float[]> x = device.upload(Layout.FLOAT, new float[1]);
      Queue queue = device.newQueue();
      queue.launch(kernel.with(x, 1), Range.of(1));
      queue.download(x);
    }
  }
}
