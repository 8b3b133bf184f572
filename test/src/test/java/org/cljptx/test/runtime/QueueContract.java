package org.cljptx.test.runtime;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.bytedeco.javacpp.Pointer;
import org.cljptx.CljPtx;
import org.cljptx.CompileOptions;
import org.cljptx.Source;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.internal.runtime.HostData;
import org.cljptx.internal.runtime.HostMemory;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.internal.runtime.Region;
import org.cljptx.internal.runtime.Resource;
import org.cljptx.internal.runtime.queue.CommandQueue;
import org.cljptx.internal.runtime.queue.CommandQueue.Trait;
import org.cljptx.internal.runtime.queue.Failure;
import org.cljptx.internal.runtime.queue.Task;
import org.cljptx.program.CompiledProgram;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageShape;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What the queues beneath the Java API and the OpenCL platform must do on every device. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class QueueContract {
  /** The stand-in driver knows these by name. */
  private static final String SOURCE =
      """
      kernel void add(global int *out, global int *in, int value) { *out = *in + value; }
      kernel void fault(global int *out) { *out = 1; }
      """;

  private static final Extent ONE = Extent.linear(1);
  static final Extent WORD = Extent.linear(Integer.BYTES);
  private static final Grid ONE_ITEM = new Grid(1, ONE, ONE, new Extent(0, 0, 0));

  private final Random random = new Random(1);
  private final Deque<Resource> opened = new ArrayDeque<>();
  private final Map<String, Backend.Entry> kernels = new HashMap<>();
  Backend backend;
  CommandQueue queue;

  abstract Backend open();

  @BeforeEach
  void openDevice() {
    backend = keep(open());
    queue = newQueue();
  }

  @AfterEach
  void closeDevice() {
    opened.forEach(Resource::close);
  }

  /** Boxes with and without gaps, and pitches that CUDA's own copies do not take. */
  @Test
  void rectanglesMoveExactlyTheirBytes() {
    for (int round = 0; round < 40; round++) {
      int scale = round % 10 == 0 ? 150 : 6;
      var size =
          new Extent(
              1 + random.nextInt(4 * scale), 1 + random.nextInt(scale), 1 + random.nextInt(9));
      Model one = rectangle(size);
      Model other = rectangle(size);
      exercise(one, other, size, 1);
    }
  }

  @Test
  void partsOfImagesMoveToAndFromEverythingElse() {
    var format = new ImageFormat(ImageFormat.ChannelOrder.RG, ImageFormat.ChannelType.HALF_FLOAT);
    for (ImageShape.Type type : ImageShape.Type.values()) {
      var shape = new ImageShape(type, List.of(37, 11, 6).subList(0, type.coordinates()));
      var size = new Extent(9 * 4, Math.min(shape.size(1), 5), Math.min(shape.size(2), 3));
      exercise(image(shape, format, size), image(shape, format, size), size, 4);
      exercise(image(shape, format, size), rectangle(size), size, 4);
      exercise(rectangle(size), image(shape, format, size), size, 4);
    }
  }

  @Test
  void hostElementsMayStraddleRows() {
    Region region = new Region(keep(backend.allocate(16)), 0, 4, 16);
    var size = new Extent(3, 4, 1);
    int[] words = {0x04030201, 0x08070605, 0x0c0b0a09};
    run(new Command.Write(new HostData(IntBuffer.wrap(words)), region, size));
    assertArrayEquals(
        new byte[] {1, 2, 3, 0, 4, 5, 6, 0, 7, 8, 9, 0, 10, 11, 12, 0},
        read(region, Extent.linear(16)));
    int[] back = new int[3];
    run(new Command.Read(region, new HostData(IntBuffer.wrap(back)), size));
    assertArrayEquals(words, back);
  }

  @Test
  void longRowsAndPatternsOfEveryLengthArriveWhole() {
    for (int length : new int[] {1, 2, 3, 4, 16, 128}) {
      Extent size = Extent.linear(length * (length == 128 ? 40_001L : 1001));
      exercise(rectangle(size), rectangle(size), size, length);
    }
  }

  @Test
  void manySmallWritesAndFillsInFlightKeepTheirData() {
    var size = Extent.linear(3000);
    byte[] expected = bytes(100 * size.x());
    Backend.Memory memory = keep(backend.allocate(expected.length));
    for (int start = 0; start < expected.length; start += (int) size.x()) {
      byte[] part = Arrays.copyOfRange(expected, start, start + (int) size.x());
      Region target = Region.linear(memory, start);
      queue.post(
          random.nextBoolean()
              ? new Command.Write(new HostData(ByteBuffer.wrap(part)), target, size)
              : new Command.Fill(target, size, part),
          List.of(),
          List.of());
    }
    assertArrayEquals(expected, read(Region.linear(memory, 0), Extent.linear(expected.length)));
  }

  @Test
  void aViewSharesThePartOfItsBuffer() {
    Backend.Memory whole = keep(backend.allocate(512));
    Backend.Memory inner = keep(keep(whole.view(128, 384, false)).view(128, 8, false));
    queue.submit(add(inner, whole, 7), List.of(), List.of());
    assertEquals(8, inner.size());
    assertEquals(7, ByteBuffer.wrap(read(Region.linear(whole, 256), WORD)).get());
  }

  /** Page-locked transfers are asynchronous, and an ordinary one may read what they wrote. */
  @Test
  void pinnedMemoryKeepsItsPlaceInTheOrder() {
    ByteBuffer memory =
        ByteBuffer.allocateDirect(8192).alignedSlice(4096).order(ByteOrder.LITTLE_ENDIAN);
    long address = new Pointer(memory).address();
    keep(backend.pin(address, 4096));
    var plain = new HostData(memory.putInt(0, 40).slice(0, 4));
    var pinned = new Located(plain, address);
    Backend.Memory first = cell();
    Backend.Memory second = cell();
    for (Command command :
        List.of(
            new Command.Write(pinned, Region.linear(first, 0), WORD),
            add(first, first, 2),
            new Command.Read(Region.linear(first, 0), pinned, WORD),
            new Command.Write(plain, Region.linear(second, 0), WORD))) {
      queue.post(command, List.of(), List.of());
    }
    assertEquals(42, valueOf(second));
  }

  /** Small writes leave the host at once, each through the same memory. */
  @Test
  void commandsThatNobodyWatchesKeepTheirOrder() {
    Backend.Memory cell = cell();
    Backend.Memory sum = keep(backend.allocate(200 * 128));
    Task last = null;
    for (int i = 0; i < 200; i++) {
      var value = new HostData(IntBuffer.wrap(new int[] {i}));
      queue.post(new Command.Write(value, Region.linear(cell, 0), WORD), List.of(), List.of());
      last = queue.post(add(keep(sum.view(128L * i, 4, false)), cell, 1), List.of(), List.of());
    }
    assertNull(newQueue().run(new Command.Marker(), List.of(), List.of(last)).outcome());
    assertEquals(Task.Status.COMPLETE, last.status());
    byte[] found = read(new Region(sum, 0, 128, 0), new Extent(1, 200, 1));
    for (int i = 0; i < 200; i++) {
      assertEquals((byte) (i + 1), found[i]);
    }
  }

  @Test
  void aUserTaskHoldsBackOnlyWhatWaitsForIt() {
    CommandQueue loose = newQueue(Trait.OUT_OF_ORDER);
    Backend.Memory held = cell();
    Backend.Memory free = cell();
    Task user = Task.ofUser();
    Task waiting = loose.submit(add(held, free, 10), List.of(), List.of(user));
    assertNull(loose.run(add(free, free, 1), List.of(), List.of()).outcome());
    Task barrier = loose.submit(new Command.Barrier(), List.of(), List.of());
    Task last = loose.submit(add(held, held, 100), List.of(), List.of());
    for (Task task : List.of(waiting, barrier, last)) {
      assertEquals(Task.Status.QUEUED, task.status());
    }
    user.complete();
    assertNull(last.outcome());
    assertEquals(111, valueOf(held));
  }

  @Test
  void aFailureReachesItsDependantsAndALenientQueueGoesOn() {
    Backend.Memory cell = cell();
    Task user = Task.ofUser();
    Task listing = queue.submit(add(cell, cell, 1), List.of(), List.of(user));
    Task further = newQueue().submit(add(cell, cell, 10), List.of(), List.of(listing));
    queue.submit(add(cell, cell, 100), List.of(), List.of());
    var cause = new DeviceException("called off");
    user.fail(cause);
    assertSame(cause, further.outcome().cause());
    assertEquals(Task.Status.FAILED, listing.status());
    assertEquals(100, valueOf(cell));
  }

  @Test
  void commandsEndAndReleaseWithNobodyWaiting() throws Exception {
    Backend.Memory cell = cell();
    var freed = new CompletableFuture<Boolean>();
    var lifetime = new Lifetime("buffer", () -> freed.complete(true));
    var submitted = new CompletableFuture<Boolean>();
    var ended = new CompletableFuture<Task.Status>();
    var closed = new CompletableFuture<Boolean>();
    var own = new CommandQueue(backend, Set.of());
    Task user = Task.ofUser();
    Task task = own.submit(add(cell, cell, 5), List.of(lifetime), List.of(user));
    task.whenSubmitted(() -> submitted.complete(true));
    task.whenEnded(() -> ended.complete(task.status()));
    lifetime.close();
    own.closeWhenIdle(() -> closed.complete(true));
    assertFalse(freed.isDone() || submitted.isDone() || closed.isDone());
    user.complete();
    assertEquals(Task.Status.COMPLETE, ended.get());
    assertTrue(freed.isDone() && submitted.isDone() && closed.get());
    assertEquals(5, valueOf(cell));
  }

  /** Each command adds to what the one before left, on any queue and with any kind of wait. */
  @Test
  void aChainThroughManyQueuesKeepsItsOrderAndItsTimes() {
    List<CommandQueue> queues =
        List.of(queue, newQueue(Trait.TIMED), newQueue(Trait.TIMED, Trait.OUT_OF_ORDER));
    Backend.Memory[] cells = {cell(), cell()};
    List<Task> tasks =
        new ArrayList<>(List.of(queue.submit(new Command.Marker(), List.of(), List.of())));
    int sum = 0;
    for (int i = 0; i < 600; i++) {
      Backend.Memory from = cells[i % 2];
      Backend.Memory to = cells[1 - i % 2];
      List<Task> after = List.of(tasks.get(tasks.size() - 1));
      CommandQueue next = queues.get(random.nextInt(queues.size()));
      if (i % 50 == 49) {
        var host = new HostData(IntBuffer.allocate(1));
        after =
            List.of(
                queue.submit(
                    new Command.Read(Region.linear(from, 0), host, WORD), List.of(), after));
        tasks.add(
            next.submit(new Command.Write(host, Region.linear(to, 0), WORD), List.of(), after));
      } else {
        sum += i;
        tasks.add(next.submit(add(to, from, i), List.of(), after));
      }
    }
    assertNull(tasks.get(tasks.size() - 1).outcome());
    assertEquals(sum, valueOf(cells[0]));
    for (int i = 1; i < tasks.size(); i++) {
      Task task = tasks.get(i);
      assertTrue(
          task.queuedNanos() <= task.submittedNanos()
              && task.submittedNanos() <= task.startNanos());
      assertTrue(
          tasks.get(i - 1).endNanos() <= task.startNanos() && task.startNanos() <= task.endNanos());
    }
  }

  /** Writes a box, copies it to the other, fills the first, and checks all bytes of both. */
  private void exercise(Model one, Model other, Extent size, int patternBytes) {
    byte[] data = bytes(size.volume());
    byte[] pattern = bytes(patternBytes);
    queue.submit(
        new Command.Write(new HostData(ByteBuffer.wrap(data)), one.box, size),
        List.of(),
        List.of());
    queue.submit(new Command.Copy(one.box, other.box, size), List.of(), List.of());
    queue.submit(new Command.Fill(one.box, size, pattern), List.of(), List.of());
    assertArrayEquals(data, read(other.box, size));
    assertArrayEquals(other.expected(size, data), read(other.whole, other.wholeSize));
    assertArrayEquals(one.expected(size, pattern), read(one.whole, one.wholeSize));
  }

  /** A box in memory that is otherwise zero. */
  private record Model(Region box, Region whole, Extent wholeSize) {
    byte[] expected(Extent size, byte[] repeated) {
      byte[] bytes = new byte[(int) wholeSize.volume()];
      int next = 0;
      for (long z = 0; z < size.z(); z++) {
        for (long y = 0; y < size.y(); y++) {
          for (long x = 0; x < size.x(); x++) {
            long offset = box.offset() + z * box.slicePitch() + y * box.rowPitch() + x;
            bytes[(int) offset] = repeated[next++ % repeated.length];
          }
        }
      }
      return bytes;
    }
  }

  private Model rectangle(Extent size) {
    long rowPitch = size.x() + random.nextInt(2) * 5L;
    long slicePitch = rowPitch * (size.y() + random.nextInt(2)) + random.nextInt(3) / 2;
    long bytes = slicePitch * size.z() + 16;
    Backend.Memory memory = keep(backend.allocate(bytes));
    var box = new Region(memory, random.nextInt(9), rowPitch, slicePitch);
    return new Model(box, Region.linear(memory, 0), Extent.linear(bytes));
  }

  private Model image(ImageShape shape, ImageFormat format, Extent size) {
    Backend.Memory memory = keep(backend.allocate(shape, format));
    int slice = random.nextInt((int) (shape.size(2) - size.z()) + 1);
    var origin = new Extent(random.nextInt(20), shape.size(1) - size.y(), slice);
    return new Model(
        Region.pixels(memory, shape, format, origin),
        Region.pixels(memory, shape, format, new Extent(0, 0, 0)),
        Region.sizeOf(shape, format));
  }

  private record Located(HostData data, long address) implements HostMemory {
    @Override
    public long size() {
      return data.size();
    }

    @Override
    public void copyTo(long offset, ByteBuffer window) {
      data.copyTo(offset, window);
    }

    @Override
    public void copyFrom(long offset, ByteBuffer window) {
      data.copyFrom(offset, window);
    }
  }

  final CommandQueue newQueue(Trait... traits) {
    var created = new CommandQueue(backend, EnumSet.of(Trait.LENIENT, traits));
    opened.push(created);
    return created;
  }

  final Backend.Memory cell() {
    return keep(backend.allocate(Integer.BYTES));
  }

  final Command add(Backend.Memory out, Backend.Memory in, int value) {
    ByteBuffer bytes = ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(0, value);
    return launch(
        "add", new Argument.Pointer(out), new Argument.Pointer(in), new Argument.Value(bytes));
  }

  final Command launch(String name, Argument... arguments) {
    if (kernels.isEmpty()) {
      CompileOptions options = Kernels.optionsFor(backend.info()).build();
      CompiledProgram program = CljPtx.compile(Source.ofText("test.cl", SOURCE), options).program();
      Backend.Code code = keep(backend.load(program));
      program.kernels().forEach(kernel -> kernels.put(kernel.name(), code.entry(kernel)));
    }
    return new Command.Launch(kernels.get(name), ONE_ITEM, List.of(arguments));
  }

  final int valueOf(Backend.Memory cell) {
    return ByteBuffer.wrap(read(Region.linear(cell, 0), WORD))
        .order(ByteOrder.LITTLE_ENDIAN)
        .getInt();
  }

  private byte[] read(Region region, Extent size) {
    byte[] bytes = new byte[(int) size.volume()];
    run(new Command.Read(region, new HostData(ByteBuffer.wrap(bytes)), size));
    return bytes;
  }

  final void run(Command command) {
    Failure failure = queue.run(command, List.of(), List.of()).outcome();
    if (failure != null) {
      throw failure.report();
    }
  }

  private byte[] bytes(long count) {
    byte[] bytes = new byte[(int) count];
    random.nextBytes(bytes);
    return bytes;
  }

  final <T extends Resource> T keep(T resource) {
    opened.push(resource);
    return resource;
  }
}
