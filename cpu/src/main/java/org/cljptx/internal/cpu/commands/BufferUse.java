package org.cljptx.internal.cpu.commands;

import java.util.List;
import java.util.Optional;
import org.cljptx.runtime.Fault;

/**
 * Bytes that a command has read or written.
 *
 * @param action such as {@code atomic write} or {@code fill}
 * @param kernel empty for a transfer
 * @param calls the kernel's line that did it
 */
public record BufferUse(
    ByteRuns bytes,
    boolean writes,
    boolean isAtomic,
    String action,
    String kernel,
    List<Fault.Frame> calls) {
  boolean mayConflictWith(BufferUse other) {
    return (writes || other.writes) && !(isAtomic && other.isAtomic);
  }

  Fault.Place place(String role) {
    return new Fault.Place(role, calls, Optional.empty());
  }
}
