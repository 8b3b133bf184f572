package org.cljptx.test.bench;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.cljptx.CljPtx;
import org.cljptx.CompileOptions;
import org.cljptx.Source;
import org.cljptx.program.Abi;
import org.cljptx.program.CompiledProgram;
import org.cljptx.runtime.Buffer;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.KernelCall;
import org.cljptx.runtime.Queue;
import org.cljptx.runtime.Range;
import org.cljptx.test.host.BareQueue;
import org.cljptx.test.opencl.OpenClBareQueue;
import org.cljptx.test.opencl.OpenClDevice;

/**
 * Prints what launches and transfers cost in the Java runtime and in NVIDIA's OpenCL. With {@code
 * --untimed}, our queue goes without timing, as NVIDIA's always does here.
 */
public final class CommandCosts {
  private static final int ROUNDS = 5;
  private static final int LARGEST = 64 << 20;
  private static final int NANOS_PER_MICRO = 1000;

  /** A round does {@code step} so many times, and then waits for the queue. */
  private record Row(String name, int steps, Consumer<BareQueue> step) {}

  private CommandCosts() {}

  public static void main(String[] args) {
    try (OpenClDevice nvidia =
            OpenClDevice.nvidia()
                .orElseThrow(() -> new IllegalStateException("NVIDIA's OpenCL is missing"));
        BareQueue peer = new OpenClBareQueue(nvidia, LARGEST);
        BareQueue ours = new RuntimeQueue(Device.gpu(0), List.of(args).contains("--untimed"))) {
      System.out.println(nvidia.description());
      compare(ours, peer);
    }
  }

  /** The two take turns. The first round only warms up, and the median of the others counts. */
  private static void compare(BareQueue ours, BareQueue peer) {
    System.out.println(
        "| step | clj-ptx, us | NVIDIA's OpenCL, us | ratio |\n| --- | --- | --- | --- |");
    for (Row row : rows()) {
      double[][] micros = new double[2][ROUNDS + 1];
      for (int round = 0; round <= ROUNDS; round++) {
        micros[0][round] = time(row, ours);
        micros[1][round] = time(row, peer);
      }
      double own = median(micros[0]);
      double other = median(micros[1]);
      System.out.printf(
          Locale.ROOT, "| %s | %.1f | %.1f | %.2f |%n", row.name, own, other, own / other);
    }
  }

  private static List<Row> rows() {
    ByteBuffer large = ByteBuffer.allocateDirect(LARGEST);
    ByteBuffer medium = large.slice(0, 1 << 20);
    ByteBuffer word = large.slice(0, Integer.BYTES);
    return List.of(
        new Row("a launch among many", 10_000, BareQueue::launch),
        new Row(
            "a launch, and a wait for it",
            1500,
            queue -> {
              queue.launch();
              queue.finish();
            }),
        new Row(
            "a launch, and a read of 4 bytes",
            1500,
            queue -> {
              queue.launch();
              queue.read(word);
            }),
        new Row("a write of 1 MiB", 50, queue -> queue.write(medium)),
        new Row("a read of 1 MiB", 50, queue -> queue.read(medium)),
        new Row("a write of 64 MiB", 2, queue -> queue.write(large)),
        new Row("a read of 64 MiB", 2, queue -> queue.read(large)));
  }

  private static double time(Row row, BareQueue queue) {
    long start = System.nanoTime();
    for (int i = 0; i < row.steps; i++) {
      row.step.accept(queue);
    }
    queue.finish();
    return (double) (System.nanoTime() - start) / row.steps / NANOS_PER_MICRO;
  }

  private static double median(double[] rounds) {
    return Arrays.stream(rounds).skip(1).sorted().toArray()[ROUNDS / 2];
  }

  private static final class RuntimeQueue implements BareQueue {
    private final Device device;
    private final Queue queue;
    private final Buffer buffer;
    private final KernelCall call;
    private final Range one = Range.of(1).withLocal(1);

    RuntimeQueue(Device device, boolean untimed) {
      this.device = device;
      queue = untimed ? device.newUntimedQueue() : device.newQueue();
      buffer = device.allocate(LARGEST);
      CompileOptions options =
          CompileOptions.builder().abi(Abi.CUDA).architecture(device.info().architecture()).build();
      CompiledProgram program =
          CljPtx.compile(Source.ofText("nothing.cl", SOURCE), options).program();
      call = device.load(program).kernel("nothing").with(buffer);
    }

    @Override
    public void launch() {
      queue.launch(call, one);
    }

    @Override
    public void finish() {
      queue.finish();
    }

    @Override
    public void write(ByteBuffer source) {
      queue.write(buffer, 0, source).await();
    }

    @Override
    public void read(ByteBuffer target) {
      queue.read(buffer, 0, target).await();
    }

    @Override
    public void close() {
      device.close();
    }
  }
}
