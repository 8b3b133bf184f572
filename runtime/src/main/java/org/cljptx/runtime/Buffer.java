package org.cljptx.runtime;

import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.program.ElementType;

/** Device memory, for {@code __global} and {@code __constant} pointer parameters. */
public sealed class Buffer implements AutoCloseable permits TypedBuffer {
  final Device device;
  final Backend.Memory memory;
  final Lifetime lifetime;

  /** What the buffer is known to hold. */
  final ElementType element;

  Buffer(Device device, Lifetime.Owned<Backend.Memory> owned) {
    this.device = device;
    this.memory = owned.resource();
    this.lifetime = owned.lifetime();
    this.element = ElementType.opaque(0);
  }

  Buffer(Buffer other, ElementType element) {
    this.device = other.device;
    this.memory = other.memory;
    this.lifetime = other.lifetime;
    this.element = element;
  }

  /**
   * The same memory as elements of a layout. Nothing is converted, and closing either closes both.
   *
   * @throws IllegalArgumentException unless the size is that of whole elements
   */
  public <A> TypedBuffer<A> as(Layout<A> layout) {
    if (size() % layout.size() != 0) {
      throw new IllegalArgumentException(
          size() + " bytes are not whole elements of " + layout.size() + " bytes");
    }
    return new TypedBuffer<>(this, layout);
  }

  /** The size in bytes. */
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
