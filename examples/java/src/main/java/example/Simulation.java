package example;

import example.NbodyKernels.Body;
import example.NbodyKernels.Float3;
import example.NbodyKernels.Step;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.Layout;
import org.cljptx.runtime.Queue;
import org.cljptx.runtime.Range;
import org.cljptx.runtime.TypedBuffer;

/** Bodies under gravity, on any device. Closing the device frees all that this holds. */
final class Simulation {
  private static final int GROUP = 64;
  private static final float SOFTENING = 0.05f;
  private static final Float3 TINT = new Float3(0.06f, 0.1f, 0.25f);

  private final NbodyKernels kernels;
  private final Queue queue;
  private final TypedBuffer<Body[]> bodies;
  private final TypedBuffer<int[]> counts;
  private final TypedBuffer<int[]> colours;
  private final int count;
  private final int side;

  Simulation(Device device, Body[] start, int side) {
    this.kernels = new NbodyKernels(device);
    this.queue = device.newQueue();
    this.bodies = device.upload(Body.LAYOUT, start);
    this.counts = device.allocate(Layout.INT, (long) side * side);
    this.colours = device.allocate(Layout.INT, (long) side * side);
    this.count = start.length;
    this.side = side;
  }

  void advance(float dt) {
    Range groups = Range.of((count + GROUP - 1L) / GROUP * GROUP).withLocal(GROUP);
    Step step = new Step(dt, SOFTENING, count);
    queue.launch(kernels.accelerate(bodies, step, Layout.FLOAT.local(4 * GROUP)), groups);
    queue.launch(kernels.move(bodies, dt), Range.of(count));
  }

  /** Adds the present positions to the picture. */
  void expose() {
    queue.launch(kernels.expose(bodies, counts, side), Range.of(count));
  }

  Body[] bodies() {
    return queue.download(bodies);
  }

  /** The rows of the picture, as 0xRRGGBB. */
  int[] picture() {
    queue.launch(kernels.develop(counts, TINT, colours), Range.of((long) side * side));
    return queue.download(colours);
  }
}
