package org.cljptx.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Grid;
import org.cljptx.internal.runtime.HostData;
import org.cljptx.internal.runtime.Lifetime;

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
  private final CommandThread commands;
  private final Lifetime lifetime;

  Queue(Device device, Lifetime.Owned<CommandThread> owned) {
    this.device = device;
    this.commands = owned.resource();
    this.lifetime = owned.lifetime();
  }

  /** Copies host data into a buffer. */
  public Event write(Buffer target, long offset, java.nio.Buffer source, Event... after) {
    HostData data = new HostData(source);
    requireRegion(target, offset, data.bytes());
    return transfer(stream -> stream.write(target.memory, offset, data), after, target.lifetime);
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
        (int) source.length(), data -> read(source, 0, data, after).await());
  }

  /** Replaces all pixels of an image. The host data has no gaps, and x runs fastest in it. */
  public Event write(Image target, java.nio.Buffer source, Event... after) {
    HostData data = new HostData(source);
    requireWhole(target, data);
    return transfer(stream -> stream.write(target.memory, 0, data), after, target.lifetime);
  }

  /** Fills the host's {@code target} from a buffer. */
  public Event read(Buffer source, long offset, java.nio.Buffer target, Event... after) {
    HostData data = writable(target);
    requireRegion(source, offset, data.bytes());
    return transfer(stream -> stream.read(source.memory, offset, data), after, source.lifetime);
  }

  /** Fills the host's {@code target} with all pixels of an image, as a write takes them. */
  public Event read(Image source, java.nio.Buffer target, Event... after) {
    HostData data = writable(target);
    requireWhole(source, data);
    return transfer(stream -> stream.read(source.memory, 0, data), after, source.lifetime);
  }

  /** Copies between buffers, or between regions of one buffer that do not overlap. */
  public Event copy(
      Buffer source,
      long sourceOffset,
      Buffer target,
      long targetOffset,
      long bytes,
      Event... after) {
    requireRegion(source, sourceOffset, bytes);
    requireRegion(target, targetOffset, bytes);
    if (source.memory.equals(target.memory) && Math.abs(sourceOffset - targetOffset) < bytes) {
      throw new IllegalArgumentException("the source and the target of a copy overlap");
    }
    return transfer(
        stream -> stream.copy(source.memory, sourceOffset, target.memory, targetOffset, bytes),
        after,
        source.lifetime,
        target.lifetime);
  }

  /** Repeats a pattern of 1 to 4096 bytes, whose size divides {@code bytes}, over a region. */
  public Event fill(
      Buffer target, long offset, long bytes, java.nio.Buffer pattern, Event... after) {
    requireRegion(target, offset, bytes);
    HostData data = new HostData(pattern);
    if (data.bytes() == 0 || data.bytes() > MAX_PATTERN_BYTES || bytes % data.bytes() != 0) {
      throw new IllegalArgumentException(
          "a pattern of " + data.bytes() + " bytes cannot fill " + bytes + " bytes");
    }
    byte[] copy = data.toArray();
    return transfer(
        stream -> stream.fill(target.memory, offset, bytes, copy), after, target.lifetime);
  }

  /** Runs a kernel once for each work-item of a range. */
  public Event launch(KernelCall call, Range range, Event... after) {
    Kernel kernel = call.kernel;
    requireOwn(kernel.program.device, "kernel");
    Grid grid = kernel.resolve(range);
    List<Lifetime> uses = new ArrayList<>(call.uses);
    uses.add(kernel.program.lifetime);
    return submit(
        (stream, monitor) -> stream.launch(kernel.entry, grid, call.arguments, monitor),
        uses,
        after);
  }

  /**
   * Waits for every command in the queue.
   *
   * @throws DeviceException if one failed, and no wait has thrown that failure yet
   */
  public void finish() {
    transfer(stream -> {}, new Event[0]).await();
  }

  /** Waits for every command in the queue, whatever its outcome, then frees the queue. */
  @Override
  public void close() {
    lifetime.close();
  }

  private Event transfer(Consumer<Backend.Stream> work, Event[] after, Lifetime... uses) {
    return submit(
        (stream, monitor) -> {
          work.accept(stream);
          return null;
        },
        List.of(uses),
        after);
  }

  private Event submit(CommandThread.Command command, List<Lifetime> uses, Event[] after) {
    List<Event> events = List.of(after);
    events.forEach(event -> event.lifetime.requireOpen());
    lifetime.retain();
    try {
      return commands.submit(command, uses, events);
    } finally {
      lifetime.release();
    }
  }

  private void requireRegion(Buffer buffer, long offset, long bytes) {
    requireOwn(buffer.device, "buffer");
    if (offset < 0 || bytes < 0 || bytes > buffer.size() - offset) {
      throw new IllegalArgumentException(
          "%s bytes at offset %s do not fit a buffer of %s bytes"
              .formatted(bytes, offset, buffer.size()));
    }
  }

  private void requireWhole(Image image, HostData data) {
    requireOwn(image.device, "image");
    if (data.bytes() != image.size()) {
      throw new IllegalArgumentException(
          "the image has %s bytes, but the host data has %s".formatted(image.size(), data.bytes()));
    }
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
