package org.cljptx.internal.runtime;

import java.util.List;
import org.cljptx.internal.runtime.variants.Provenance;
import org.cljptx.program.CompiledProgram;
import org.cljptx.program.KernelDescription;
import org.cljptx.runtime.DeviceInfo;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageShape;
import org.jspecify.annotations.Nullable;

/**
 * One kind of device. Its callers, the Java API and the OpenCL platform, have checked bounds,
 * arguments and lifetimes, and pass a backend only the objects that this backend made.
 */
public interface Backend extends Resource {
  DeviceInfo info();

  DeviceLimits limits();

  /** Allocates memory that holds zeros. */
  Memory allocate(long bytes);

  /** Allocates memory whose contents are undefined. */
  default Memory allocateUnwritten(long bytes) {
    return allocate(bytes);
  }

  /** Allocates an image that holds zeros. */
  default Memory allocate(ImageShape shape, ImageFormat format) {
    return allocate(shape.pixels() * format.pixelSize());
  }

  /** Lets the device reach a range of host memory by itself, until the result is closed. */
  default Resource pin(long address, long bytes) {
    return () -> {};
  }

  Code load(CompiledProgram program);

  /**
   * Loads a program whose kernels may be specialised for their launches, if this device does so.
   */
  default Code load(CompiledProgram program, Provenance provenance) {
    return load(program);
  }

  /** Makes no more variants, and keeps what was learnt for the next run. Closing does so too. */
  default void endVariants() {}

  /**
   * Makes the stream for a queue.
   *
   * @param timed whether its fences are to know how long their commands ran
   * @param outOfOrder whether its queue leaves some of its commands unordered
   */
  Stream newStream(boolean timed, boolean outOfOrder);

  /** Whether the device looks for races between commands, and so needs their precedence. */
  default boolean checksOrder() {
    return false;
  }

  /** The memory of a buffer or an image. */
  interface Memory extends Resource {
    /** That of the largest type, {@code long16}. Buffers and their views start at multiples. */
    int ALIGNMENT = 128;

    long size();

    /**
     * A part of a buffer, to be closed before it.
     *
     * @param readOnly whether a kernel that writes it is at fault; a view of such a view is so too
     */
    Memory view(long offset, long bytes, boolean readOnly);
  }

  /** A loaded program. */
  interface Code extends Resource {
    Entry entry(KernelDescription kernel);
  }

  /** A kernel of a loaded program. */
  interface Entry {
    int maxWorkGroupSize();

    /** What to launch. This may compile it, which then does not count as the launch's time. */
    default Entry ready() {
      return this;
    }

    /** The memory that a work-item needs beside its registers; 0 if that is not known. */
    default long privateBytes() {
      return 0;
    }
  }

  /** Runs the commands of one queue in order. One thread at a time hands them over. */
  interface Stream extends Resource {
    /**
     * Whether {@link #start} occupies its thread until this command has ended.
     *
     * @param listsAny whether it has dependencies beside the order of its queue
     */
    boolean blocks(Command command, boolean listsAny);

    /**
     * Hands a command to the device, to run after the stream's earlier ones.
     *
     * @param after fences of this backend's other streams; none for a command that blocks
     * @return null if the command has ended
     */
    @Nullable Fence start(Command command, List<Fence> after, CommandMonitor monitor);
  }

  /** The end of a command that the device has yet to run. Any thread may use it. */
  interface Fence extends Resource {
    /** Does not wait. Throws a {@code DeviceException} if the device has failed before this. */
    boolean isReached();

    /** How long the command ran, once the fence is reached; negative unless its stream is timed. */
    long nanos();
  }
}
