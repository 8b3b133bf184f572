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

  /** The memory of which this may be a slice, and where it starts in that. */
  final Backend.Memory allocation;

  final long origin;

  Buffer(Device device, Lifetime.Owned<Backend.Memory> owned) {
    this(device, owned, ElementType.opaque(0), owned.resource(), 0);
  }

  Buffer(Buffer other, ElementType element) {
    this(
        other.device,
        new Lifetime.Owned<>(other.memory, other.lifetime),
        element,
        other.allocation,
        other.origin);
  }

  private Buffer(
      Device device,
      Lifetime.Owned<Backend.Memory> owned,
      ElementType element,
      Backend.Memory allocation,
      long origin) {
    this.device = device;
    this.memory = owned.resource();
    this.lifetime = owned.lifetime();
    this.element = element;
    this.allocation = allocation;
    this.origin = origin;
  }

  /**
   * A part of this buffer, as a buffer that shares its memory. Closing this one closes it too.
   *
   * @param offset a multiple of 128 bytes
   */
  public Buffer slice(long offset, long bytes) {
    requireRegion(offset, bytes);
    if (bytes == 0 || offset % Backend.Memory.ALIGNMENT != 0) {
      throw new IllegalArgumentException(
          "a slice needs a positive size, and an offset that is a multiple of "
              + Backend.Memory.ALIGNMENT);
    }
    return view(offset, bytes, false);
  }

  /**
   * The same memory, for kernels that must not write it; the CPU device reports one that does.
   * Transfers may still change it. Closing this buffer closes that one too.
   */
  public Buffer asReadOnly() {
    return view(0, size(), true);
  }

  private Buffer view(long offset, long bytes, boolean readOnly) {
    var owned = lifetime.own("buffer", () -> memory.view(offset, bytes, readOnly));
    return new Buffer(device, owned, element, allocation, origin + offset);
  }

  void requireRegion(long offset, long bytes) {
    if (offset < 0 || bytes < 0 || bytes > size() - offset) {
      throw new IllegalArgumentException(
          "%s bytes at offset %s do not fit a buffer of %s bytes".formatted(bytes, offset, size()));
    }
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
