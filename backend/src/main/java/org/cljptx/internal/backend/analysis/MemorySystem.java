package org.cljptx.internal.backend.analysis;

/** The units in which all of NVIDIA's GPUs serve accesses. */
public final class MemorySystem {
  /** Global memory is read and written in these. */
  public static final int SECTOR_BYTES = 32;

  /** Each bank of shared memory serves one word at a time. */
  public static final int BANKS = 32;

  public static final int BANK_BYTES = 4;

  private MemorySystem() {}
}
