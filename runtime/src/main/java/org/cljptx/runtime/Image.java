package org.cljptx.runtime;

import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Lifetime;

/** Pixels in device memory, for image parameters of any access. */
public final class Image implements AutoCloseable {
  final Device device;
  final Backend.Memory memory;
  final Lifetime lifetime;
  private final ImageShape shape;
  private final ImageFormat format;

  Image(Device device, ImageShape shape, ImageFormat format, Lifetime.Owned<Backend.Memory> owned) {
    this.device = device;
    this.shape = shape;
    this.format = format;
    this.memory = owned.resource();
    this.lifetime = owned.lifetime();
  }

  /** The type and the size in pixels. */
  public ImageShape shape() {
    lifetime.requireOpen();
    return shape;
  }

  /** How a pixel is stored. */
  public ImageFormat format() {
    lifetime.requireOpen();
    return format;
  }

  /** The size in bytes of the host data that a queue reads or writes. */
  public long size() {
    lifetime.requireOpen();
    return memory.size();
  }

  /** Frees the memory, once the commands that use it have ended. */
  @Override
  public void close() {
    lifetime.close();
  }
}
