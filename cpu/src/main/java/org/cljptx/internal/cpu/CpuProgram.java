package org.cljptx.internal.cpu;

import java.util.List;
import org.cljptx.program.CompiledProgram;
import org.cljptx.program.KernelDescription;

/**
 * A program for the CPU device, which adds its checks and compiles it when it is loaded. Only the
 * runtime of the same release understands the bitcode.
 */
public final class CpuProgram implements CompiledProgram {
  private final byte[] bitcode;
  private final int optimizationLevel;
  private final List<KernelDescription> kernels;
  private final long variableBytes;
  private final boolean hasState;

  /** Takes copies of linked, unoptimised bitcode and of its kernels' descriptions. */
  public CpuProgram(
      byte[] bitcode,
      int optimizationLevel,
      List<KernelDescription> kernels,
      long variableBytes,
      boolean hasState) {
    this.bitcode = bitcode.clone();
    this.optimizationLevel = optimizationLevel;
    this.kernels = List.copyOf(kernels);
    this.variableBytes = variableBytes;
    this.hasState = hasState;
  }

  /** Returns a copy of the bitcode. */
  public byte[] bitcode() {
    return bitcode.clone();
  }

  /** Returns the level, from 0 to 3, at which the device is to optimise. */
  public int optimizationLevel() {
    return optimizationLevel;
  }

  /** Returns the size of its variables in global memory. */
  public long variableBytes() {
    return variableBytes;
  }

  /** Returns whether kernels can write any of those. */
  public boolean hasState() {
    return hasState;
  }

  @Override
  public List<KernelDescription> kernels() {
    return kernels;
  }
}
