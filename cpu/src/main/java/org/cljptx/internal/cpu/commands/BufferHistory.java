package org.cljptx.internal.cpu.commands;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.cljptx.internal.runtime.Mapping;
import org.cljptx.internal.runtime.Precedence;

/** What the latest commands did to an allocation, and which parts of it are mapped. */
public final class BufferHistory {
  private static final int COMMANDS_KEPT = 64;

  private record Entry(Precedence.Step step, List<BufferUse> uses) {}

  /** Two uses of the byte at {@code offset} that nothing orders. */
  record Conflict(BufferUse use, BufferUse other, long offset) {}

  private final Deque<Entry> entries = new ArrayDeque<>();
  private final Map<Mapping, ByteRuns> mappings = new HashMap<>();

  synchronized void map(Mapping mapping, ByteRuns bytes) {
    mappings.put(mapping, bytes);
  }

  synchronized void unmap(Mapping mapping) {
    mappings.remove(mapping);
  }

  synchronized boolean isMapped() {
    return !mappings.isEmpty();
  }

  synchronized OptionalLong firstMapped(ByteRuns bytes) {
    return mappings.values().stream()
        .flatMapToLong(each -> each.firstInCommon(bytes).stream())
        .min();
  }

  /** Of two commands in conflict, the one that ends last finds the other here. */
  synchronized Optional<Conflict> add(Precedence command, List<BufferUse> uses) {
    Optional<Conflict> found = Optional.empty();
    for (Entry entry : entries) {
      if (found.isEmpty() && !command.follows(entry.step)) {
        found = conflict(uses, entry.uses);
      }
    }
    entries.removeIf(entry -> entry.step.isSeen() && command.follows(entry.step));
    if (entries.size() == COMMANDS_KEPT) {
      entries.remove();
    }
    entries.add(new Entry(command.step(), uses));
    return found;
  }

  private static Optional<Conflict> conflict(List<BufferUse> uses, List<BufferUse> others) {
    for (BufferUse use : uses) {
      for (BufferUse other : others) {
        OptionalLong offset =
            use.mayConflictWith(other)
                ? use.bytes().firstInCommon(other.bytes())
                : OptionalLong.empty();
        if (offset.isPresent()) {
          return Optional.of(new Conflict(use, other, offset.getAsLong()));
        }
      }
    }
    return Optional.empty();
  }
}
