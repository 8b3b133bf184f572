package org.cljptx.internal.opencl.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.cljptx.internal.opencl.build.Cl;
import org.cljptx.internal.opencl.host.HostRows;
import org.cljptx.internal.opencl.host.HostThread;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.Lifetime;
import org.cljptx.internal.runtime.Mapping;
import org.jspecify.annotations.Nullable;

/** A buffer or an image. */
public abstract sealed class ClMemory extends ClObject permits ClBuffer, ClImage {
  /** What the host said of an object when it created it. */
  public record Request(ClContext context, MemoryFlags flags, Properties properties, long pointer) {
    /** The pointer, if it is to be used beyond the creation. */
    public long usedPointer() {
      return flags.has(Cl.MEM_USE_HOST_PTR) ? pointer : 0;
    }
  }

  /** A mapping that has not been unmapped, and where the host has its bytes. */
  public record Loan(Mapping mapping, HostRows rows) {}

  private final Request request;
  private final @Nullable ClBuffer parent;
  private final long offsetInParent;
  private final Backend.Memory memory;
  private final Backend.Memory forKernels;
  private final Mirror mirror;
  private final Lifetime lifetime;
  private final CompletableFuture<Boolean> freed = new CompletableFuture<>();
  private final List<Loan> loans = new ArrayList<>();

  /** Makes an object that owns its memory. */
  ClMemory(Request request, Backend.Memory memory, long mirrorBytes, boolean guardsWrites) {
    super(request.context());
    this.request = request;
    this.parent = null;
    this.offsetInParent = 0;
    this.memory = memory;
    this.forKernels = guardsWrites ? memory.view(0, memory.size(), true) : memory;
    this.mirror = new Mirror(request.context().platform(), mirrorBytes, request.usedPointer());
    this.lifetime = new Lifetime("memory object", this::free);
  }

  /** Makes a part of a buffer. */
  ClMemory(Request request, ClBuffer buffer, long offset, long size) {
    super(buffer);
    ClMemory whole = buffer;
    this.request = request;
    this.parent = buffer;
    this.offsetInParent = offset;
    this.memory = whole.memory;
    this.forKernels =
        memory.view(whole.offset() + offset, size, request.flags().has(Cl.MEM_READ_ONLY));
    this.mirror = whole.mirror;
    this.lifetime = new Lifetime("memory object", this::free);
  }

  public ClContext context() {
    return request.context();
  }

  public Request request() {
    return request;
  }

  public MemoryFlags flags() {
    return request.flags();
  }

  public @Nullable ClBuffer parent() {
    return parent;
  }

  public long offsetInParent() {
    return offsetInParent;
  }

  /** The {@code cl_mem_object_type}. */
  public abstract int type();

  public long size() {
    return forKernels.size();
  }

  /** For commands to list, so that the memory outlasts them. */
  public Lifetime lifetime() {
    return lifetime;
  }

  /** The memory of the outermost object. Transfers use it, whatever kernels may do. */
  Backend.Memory memory() {
    return memory;
  }

  /** Where this object starts in {@link #memory}. */
  long offset() {
    return parent == null ? 0 : parent.offset() + offsetInParent;
  }

  Backend.Memory forKernels() {
    return forKernels;
  }

  /** Where mappings show the first byte. */
  public long mappedAddress(HostThread host) {
    return mirror.address(host) + offset();
  }

  public synchronized void lend(Loan loan) {
    loans.add(loan);
  }

  /** Ends the latest mapping at an address. */
  public synchronized Loan takeBack(long address) {
    for (int i = loans.size() - 1; i >= 0; i--) {
      if (loans.get(i).rows().address() == address) {
        return loans.remove(i);
      }
    }
    throw Status.INVALID_VALUE.because("no mapping of this object has that pointer");
  }

  public synchronized int mapCount() {
    return loans.size();
  }

  private void free() {
    if (!forKernels.equals(memory)) {
      forKernels.close();
    }
    if (parent == null) {
      memory.close();
    }
    freed.complete(true);
  }

  /** A destructor may free the host's memory, so it waits for the commands that use the object. */
  @Override
  final void dispose(HostThread host) {
    lifetime.close();
    if (freed.isDone()) {
      leave(host);
    } else {
      var unused = freed.thenRun(() -> context().platform().process().later(this::leave));
    }
  }

  private void leave(HostThread host) {
    if (parent == null) {
      mirror.free(host);
    }
    depart(host);
  }
}
