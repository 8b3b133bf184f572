package org.cljptx.runtime;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.runtime.Command;
import org.cljptx.internal.runtime.Extent;
import org.cljptx.internal.runtime.HostData;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.internal.runtime.Region;
import org.cljptx.internal.runtime.queue.CommandQueue;
import org.cljptx.internal.runtime.queue.Task;

/**
 * Runs commands in order. The commands of different queues overlap, unless events order them.
 *
 * <p>Every method that gives an event returns at once; {@link Event#await} on the result makes the
 * command a blocking one. A command starts after the events in {@code after}, which may come from
 * any queue of any device, and fails if one of them failed. A failure also fails the later commands
 * of its own queue, up to the moment when a wait has thrown it: so no failure goes unnoticed, and
 * the queue is usable afterwards.
 *
 * <p>Offsets and sizes count bytes. Host data is the remaining part of any NIO buffer, such as
 * {@code FloatBuffer.wrap(array)}. A {@code ByteBuffer} is copied as it is, so fill it in
 * little-endian order. The position does not move, and the contents must be left alone until the
 * command has ended.
 */
public final class Queue implements AutoCloseable {
  private static final int MAX_PATTERN_BYTES = 4096;

  private final Device device;
  private final CommandQueue commands;
  private final Lifetime lifetime;

  Queue(Device device, Lifetime.Owned<CommandQueue> owned) {
    this.device = device;
    this.commands = owned.resource();
    this.lifetime = owned.lifetime();
  }

  /** Copies host data into a buffer. */
  public Event write(Buffer target, long offset, java.nio.Buffer source, Event... after) {
    return submit(writing(target, offset, source), List.of(target.lifetime), after);
  }

  void writeAndWait(Buffer target, java.nio.Buffer source) {
    run(writing(target, 0, source), List.of(target.lifetime));
  }

  /** Copies an array to the start of a buffer. */
  public <A> Event write(TypedBuffer<A> target, A source, Event... after) {
    return write(target, 0, target.layout.toHostData(source), after);
  }

  /**
   * Waits for the earlier commands, and gives all elements of a buffer.
   *
   * @throws DeviceException as {@link #finish} does
   */
  public <A> A download(TypedBuffer<A> source, Event... after) {
    if (source.length() > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(source.length() + " elements do not fit an array");
    }
    return source.layout.fromHostData(
        (int) source.length(),
        data -> run(reading(source, 0, data), List.of(source.lifetime), after));
  }

  /** Replaces all pixels of an image. The host data has no gaps, and x runs fastest in it. */
  public Event write(Image target, java.nio.Buffer source, Event... after) {
    HostData data = new HostData(source);
    var command = new Command.Write(data, whole(target, data), size(target));
    return submit(command, List.of(target.lifetime), after);
  }

  /** Fills the host's {@code target} from a buffer. */
  public Event read(Buffer source, long offset, java.nio.Buffer target, Event... after) {
    return submit(reading(source, offset, target), List.of(source.lifetime), after);
  }

  /** Fills the host's {@code target} with all pixels of an image, as a write takes them. */
  public Event read(Image source, java.nio.Buffer target, Event... after) {
    HostData data = writable(target);
    var command = new Command.Read(whole(source, data), data, size(source));
    return submit(command, List.of(source.lifetime), after);
  }

  /** Copies between buffers, or between regions of one buffer that do not overlap. */
  public Event copy(
      Buffer source,
      long sourceOffset,
      Buffer target,
      long targetOffset,
      long bytes,
      Event... after) {
    Region from = region(source, sourceOffset, bytes);
    Region to = region(target, targetOffset, bytes);
    long distance = (source.origin + sourceOffset) - (target.origin + targetOffset);
    if (source.allocation.equals(target.allocation) && Math.abs(distance) < bytes) {
      throw new IllegalArgumentException("the source and the target of a copy overlap");
    }
    var command = new Command.Copy(from, to, Extent.linear(bytes));
    return submit(command, List.of(source.lifetime, target.lifetime), after);
  }

  /** Repeats a pattern of 1 to 4096 bytes, whose size divides {@code bytes}, over a region. */
  public Event fill(
      Buffer target, long offset, long bytes, java.nio.Buffer pattern, Event... after) {
    Region region = region(target, offset, bytes);
    HostData data = new HostData(pattern);
    if (data.size() == 0 || data.size() > MAX_PATTERN_BYTES || bytes % data.size() != 0) {
      throw new IllegalArgumentException(
          "a pattern of " + data.size() + " bytes cannot fill " + bytes + " bytes");
    }
    var command = new Command.Fill(region, Extent.linear(bytes), data.toArray());
    return submit(command, List.of(target.lifetime), after);
  }

  /** Runs a kernel once for each work-item of a range. */
  public Event launch(KernelCall call, Range range, Event... after) {
    Kernel kernel = call.kernel;
    requireOwn(kernel.program.device, "kernel");
    var command = new Command.Launch(kernel.entry, kernel.resolve(range), call.arguments);
    return submit(command, call.uses, after);
  }

  /**
   * Waits for every command in the queue.
   *
   * @throws DeviceException if one failed, and no wait has thrown that failure yet
   */
  public void finish() {
    run(new Command.Marker(), List.of());
  }

  /** Waits for every command in the queue, whatever its outcome, then frees the queue. */
  @Override
  public void close() {
    lifetime.close();
  }

  private Event submit(Command command, List<Lifetime> uses, Event[] after) {
    List<Task> tasks = tasks(after);
    lifetime.retain();
    try {
      return new Event(commands.submit(command, uses, tasks));
    } finally {
      lifetime.release();
    }
  }

  private void run(Command command, List<Lifetime> uses, Event... after) {
    List<Task> tasks = tasks(after);
    lifetime.retain();
    try {
      new Event(commands.run(command, uses, tasks)).await();
    } finally {
      lifetime.release();
    }
  }

  private static List<Task> tasks(Event[] events) {
    List<Task> tasks = new ArrayList<>(events.length);
    for (Event event : events) {
      event.lifetime.requireOpen();
      tasks.add(event.task);
    }
    return tasks;
  }

  private Command writing(Buffer target, long offset, java.nio.Buffer source) {
    HostData data = new HostData(source);
    return new Command.Write(data, region(target, offset, data.size()), Extent.linear(data.size()));
  }

  private Command reading(Buffer source, long offset, java.nio.Buffer target) {
    HostData data = writable(target);
    return new Command.Read(region(source, offset, data.size()), data, Extent.linear(data.size()));
  }

  private Region region(Buffer buffer, long offset, long bytes) {
    requireOwn(buffer.device, "buffer");
    buffer.requireRegion(offset, bytes);
    return Region.linear(buffer.memory, offset);
  }

  private Region whole(Image image, HostData data) {
    requireOwn(image.device, "image");
    if (data.size() != image.size()) {
      throw new IllegalArgumentException(
          "the image has %s bytes, but the host data has %s".formatted(image.size(), data.size()));
    }
    return Region.pixels(image.memory, image.shape(), image.format(), new Extent(0, 0, 0));
  }

  private static Extent size(Image image) {
    return Region.sizeOf(image.shape(), image.format());
  }

  private static HostData writable(java.nio.Buffer target) {
    if (target.isReadOnly()) {
      throw new IllegalArgumentException("cannot read into a read-only host buffer");
    }
    return new HostData(target);
  }

  private void requireOwn(Device owner, String what) {
    if (!owner.equals(device)) {
      throw new IllegalArgumentException("the " + what + " belongs to another device");
    }
  }
}
