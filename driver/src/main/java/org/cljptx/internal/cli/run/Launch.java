package org.cljptx.internal.cli.run;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.cljptx.internal.cli.run.HostArgument.Array;
import org.cljptx.internal.driver.UsageException;
import org.cljptx.runtime.Buffer;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.Event;
import org.cljptx.runtime.Image;
import org.cljptx.runtime.Kernel;
import org.cljptx.runtime.LocalMemory;
import org.cljptx.runtime.Queue;
import org.cljptx.runtime.Range;
import org.jspecify.annotations.Nullable;

/** A kernel with the command line's arguments on a device. */
public final class Launch implements AutoCloseable {
  private final Device device;
  private final Kernel kernel;
  private final Range range;
  private final Map<String, HostArgument> arguments;
  private final Queue queue;
  private final Map<String, Buffer> buffers = new HashMap<>();
  private final Map<String, Image> images = new HashMap<>();

  public Launch(
      Device device, Kernel kernel, RunOptions options, Map<String, HostArgument> arguments) {
    this.device = device;
    this.kernel = kernel;
    this.range = options.range();
    this.arguments = arguments;
    this.queue = device.newQueue();
  }

  /** Runs the kernel on fresh copies of its arguments, and gives the time that it took. */
  public Duration run() {
    return start().duration();
  }

  /** Queues the kernel with fresh copies of its arguments. */
  Event start() {
    @Nullable Object[] values = new @Nullable Object[arguments.size()];
    int index = 0;
    for (Map.Entry<String, HostArgument> argument : arguments.entrySet()) {
      values[index++] = value(argument.getKey(), argument.getValue());
    }
    try {
      return queue.launch(kernel.with(values), range);
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  /** The contents of a buffer or an image after {@link #run}. */
  public ByteBuffer read(String name) {
    ByteBuffer contents =
        Elements.allocate(requireNonNull(arguments.get(name)).data().orElseThrow().bytes());
    if (images.containsKey(name)) {
      queue.read(images.get(name), contents).await();
    } else {
      queue.read(requireNonNull(buffers.get(name)), 0, contents).await();
    }
    return contents;
  }

  private @Nullable Object value(String name, HostArgument argument) {
    if (argument instanceof HostArgument.Value value) {
      return value.bytes().duplicate().order(ByteOrder.LITTLE_ENDIAN);
    } else if (argument instanceof HostArgument.Local local) {
      return new LocalMemory(local.bytes());
    } else if (argument instanceof HostArgument.Unwritten unwritten) {
      return buffers.computeIfAbsent(
          name, unused -> device.allocateUnwritten(unwritten.array().bytes()));
    } else if (argument instanceof Array array) {
      return reset(name, array);
    } else if (argument instanceof HostArgument.Pixels pixels) {
      return reset(name, pixels);
    } else if (argument instanceof HostArgument.Sampling sampling) {
      return sampling.sampler();
    }
    return null;
  }

  private Image reset(String name, HostArgument.Pixels pixels) {
    Optional.ofNullable(images.remove(name)).ifPresent(Image::close);
    Image image = device.allocate(pixels.shape(), pixels.format());
    images.put(name, image);
    pixels.array().contents().ifPresent(contents -> queue.write(image, contents));
    return image;
  }

  private Buffer reset(String name, Array array) {
    boolean used = buffers.containsKey(name);
    Buffer buffer = buffers.computeIfAbsent(name, unused -> device.allocate(array.bytes()));
    if (array.contents().isPresent()) {
      queue.write(buffer, 0, array.contents().get());
    } else if (used) {
      queue.fill(buffer, 0, array.bytes(), ByteBuffer.allocate(1));
    }
    return buffer;
  }

  @Override
  public void close() {
    queue.close();
    buffers.values().forEach(Buffer::close);
    images.values().forEach(Image::close);
  }
}
