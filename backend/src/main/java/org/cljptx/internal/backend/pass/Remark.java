package org.cljptx.internal.backend.pass;

import java.util.List;
import java.util.Locale;
import org.cljptx.internal.llvm.DebugPosition;
import org.jspecify.annotations.Nullable;

/**
 * Something to know about a kernel's speed.
 *
 * @param position null for the kernel as a whole, or where the code has no line
 */
public record Remark(
    Topic topic, @Nullable DebugPosition position, String message, List<Note> notes) {
  /** What a remark is about. */
  public enum Topic {
    PRIVATE_MEMORY,
    COALESCING,
    BANK_CONFLICTS,
    UNROLLING,
    VERSIONING,
    VECTORIZATION,
    DOUBLE,
    RESOURCES;

    /** Whether its remarks may change with the size of the work-group. */
    public boolean dependsOnGroup() {
      return this == COALESCING || this == BANK_CONFLICTS;
    }

    /** Its name in {@code --explain}. */
    public String flag() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** A cause or a remedy, at a place of its own or at none. */
  public record Note(@Nullable DebugPosition position, String message) {}

  public Remark(Topic topic, @Nullable DebugPosition position, String message, Note... notes) {
    this(topic, position, message, List.of(notes));
  }
}
