package org.cljptx.internal.runtime;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import org.cljptx.program.CompiledProgram;
import org.cljptx.program.KernelDescription;
import org.cljptx.runtime.DeviceInfo;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageShape;

/**
 * One kind of device. The public API has checked bounds, arguments and lifetimes before it calls
 * here, and passes a backend only the objects that this backend made.
 */
public interface Backend extends Resource {
  DeviceInfo info();

  /** Allocates memory that holds zeros. */
  Memory allocate(long bytes);

  /** Allocates memory whose contents are undefined. */
  default Memory allocateUnwritten(long bytes) {
    return allocate(bytes);
  }

  /** Allocates an image that holds zeros. Streams write and read it only as a whole. */
  default Memory allocate(ImageShape shape, ImageFormat format) {
    return allocate(shape.pixels() * format.pixelSize());
  }

  Code load(CompiledProgram program);

  Stream newStream();

  /** The memory of a buffer or an image. */
  interface Memory extends Resource {
    long size();
  }

  /** A loaded program. */
  interface Code extends Resource {
    Entry entry(KernelDescription kernel);
  }

  /** A kernel of a loaded program. */
  interface Entry {
    int maxWorkGroupSize();
  }

  /**
   * Runs the commands of one queue. Each method returns when its command has ended; the commands of
   * different streams overlap.
   */
  interface Stream extends Resource {
    void write(Memory target, long offset, HostData source);

    void read(Memory source, long offset, HostData target);

    void copy(Memory source, long sourceOffset, Memory target, long targetOffset, long bytes);

    /** Repeats {@code pattern}, whose length divides {@code bytes}. */
    default void fill(Memory target, long offset, long bytes, byte[] pattern) {
      if (bytes > 0) {
        write(target, offset, new HostData(ByteBuffer.wrap(pattern)));
      }
      for (long done = pattern.length; done < bytes; done *= 2) {
        copy(target, offset, target, offset + done, Math.min(done, bytes - done));
      }
    }

    /** Returns the time that the kernel ran, by the device's clock. */
    Duration launch(Entry entry, Grid grid, List<Argument> arguments, LaunchMonitor monitor);
  }
}
