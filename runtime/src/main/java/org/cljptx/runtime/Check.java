package org.cljptx.runtime;

import java.util.Locale;

/** What the CPU device can look for while a kernel runs. */
public enum Check {
  /** Stray, misaligned and forbidden accesses. Every other check includes this one. */
  MEMORY,
  /** Data races, also between commands, and writes to read-only or mapped buffers. */
  RACES,
  /** Uses of values that nothing has set. */
  UNINITIALIZED,
  /** An index that leaves its row or member array, but not the variable or buffer. */
  INDICES,
  /** Integer division by zero. */
  DIVISION,
  /** More {@code __local} memory than a GPU has. */
  LOCAL_MEMORY;

  /** The name that {@code --check} takes, such as {@code local-memory}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
