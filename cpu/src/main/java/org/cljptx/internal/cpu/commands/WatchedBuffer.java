package org.cljptx.internal.cpu.commands;

import org.cljptx.internal.runtime.Backend;

/** A buffer, a view or an image, as the checks across commands know it. */
public interface WatchedBuffer extends Backend.Memory {
  /** Shared by a buffer and its views. */
  BufferHistory history();

  /** Where it starts in its allocation. */
  long origin();

  /** Whether kernels must not write it. */
  boolean isReadOnly();
}
