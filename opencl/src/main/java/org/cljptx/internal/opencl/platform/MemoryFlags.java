package org.cljptx.internal.opencl.platform;

import org.cljptx.internal.opencl.build.Cl;

/** A {@code cl_mem_flags} that is valid in itself. */
public record MemoryFlags(long bits) {
  private static final long KERNEL_ACCESS =
      Cl.MEM_READ_WRITE | Cl.MEM_WRITE_ONLY | Cl.MEM_READ_ONLY;
  private static final long HOST_ACCESS =
      Cl.MEM_HOST_WRITE_ONLY | Cl.MEM_HOST_READ_ONLY | Cl.MEM_HOST_NO_ACCESS;
  private static final long PLACEMENT =
      Cl.MEM_USE_HOST_PTR | Cl.MEM_ALLOC_HOST_PTR | Cl.MEM_COPY_HOST_PTR;

  public MemoryFlags {
    if ((bits & ~(KERNEL_ACCESS | HOST_ACCESS | PLACEMENT | Cl.MEM_KERNEL_READ_AND_WRITE)) != 0) {
      throw Status.INVALID_VALUE.because("the flags 0x%X have unknown bits".formatted(bits));
    }
    if (Long.bitCount(bits & KERNEL_ACCESS) > 1
        || Long.bitCount(bits & HOST_ACCESS) > 1
        || ((bits & Cl.MEM_USE_HOST_PTR) != 0 && (bits & PLACEMENT) != Cl.MEM_USE_HOST_PTR)) {
      throw Status.INVALID_VALUE.because("the flags 0x%X contradict each other".formatted(bits));
    }
  }

  public boolean has(long flags) {
    return (bits & flags) != 0;
  }

  public void requireFits(long hostPointer) {
    boolean needed = has(Cl.MEM_USE_HOST_PTR | Cl.MEM_COPY_HOST_PTR);
    Status.INVALID_HOST_PTR.unless(
        needed == (hostPointer != 0),
        needed
            ? "the flags ask for a host pointer, but it is null"
            : "a host pointer needs CL_MEM_USE_HOST_PTR or CL_MEM_COPY_HOST_PTR");
  }

  /** The flags of an object that is a part of another, with what it inherits. */
  public MemoryFlags within(MemoryFlags parent) {
    Status.INVALID_VALUE.unless(!has(PLACEMENT), "the buffer decides where the memory lies");
    long kernel = has(KERNEL_ACCESS) ? bits & KERNEL_ACCESS : parent.bits & KERNEL_ACCESS;
    long host = has(HOST_ACCESS) ? bits & HOST_ACCESS : parent.bits & HOST_ACCESS;
    Status.INVALID_VALUE.unless(
        (!parent.has(Cl.MEM_WRITE_ONLY | Cl.MEM_READ_ONLY) || parent.has(kernel))
            && (!parent.has(HOST_ACCESS) || parent.has(host) || host == Cl.MEM_HOST_NO_ACCESS),
        "the flags allow an access that the buffer's forbid");
    return new MemoryFlags(kernel | host | (parent.bits & PLACEMENT));
  }

  public void requireHostReads() {
    Status.INVALID_OPERATION.unless(
        !has(Cl.MEM_HOST_WRITE_ONLY | Cl.MEM_HOST_NO_ACCESS), "its flags forbid the host to read");
  }

  public void requireHostWrites() {
    Status.INVALID_OPERATION.unless(
        !has(Cl.MEM_HOST_READ_ONLY | Cl.MEM_HOST_NO_ACCESS), "its flags forbid the host to write");
  }
}
