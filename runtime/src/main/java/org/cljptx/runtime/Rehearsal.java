package org.cljptx.runtime;

import java.nio.ByteBuffer;
import java.util.Optional;
import org.cljptx.internal.runtime.WarmUpThread;
import org.cljptx.internal.runtime.gpu.GpuBackend;
import org.cljptx.program.PtxProgram;

/**
 * A first launch spends most of its time loading classes and linking lambdas. A launch on a device
 * that does nothing gets that done on other threads, while the first GPU is being opened.
 */
final class Rehearsal implements Runnable {
  /** Starts the threads, once, as it is initialised. */
  private static final class Once {
    static {
      WarmUpThread.start(GpuBackend.bindingsLoader());
      WarmUpThread.start(new Rehearsal());
    }

    private Once() {}

    static void initialise() {}
  }

  static void start() {
    Once.initialise();
  }

  @Override
  public void run() {
    PtxProgram program = GpuBackend.idleProgram();
    try (var device = new Device(GpuBackend.idle(ByteBuffer::allocateDirect))) {
      Kernel kernel = device.load(program, (ptx, gpu) -> Optional.empty()).kernel("k");
      TypedBuffer<float[]> x = device.upload(Layout.FLOAT, new float[1]);
      Queue queue = device.newQueue();
      queue.launch(kernel.with(x, 1), Range.of(1));
      queue.download(x);
    }
  }
}
