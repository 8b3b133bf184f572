package org.cljptx.internal.frontend.diag;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.cljptx.internal.frontend.source.SourceManager;
import org.jspecify.annotations.Nullable;

/**
 * The {@code #pragma clang diagnostic} directives of a program. They are kept by location, as the
 * preprocessor runs ahead of the checker that gives most warnings.
 */
public final class WarningPragmas {
  /** What a pragma makes of a warning. */
  public enum Level {
    IGNORED,
    WARNING,
    ERROR
  }

  /** One setting, and those that were in force before it. */
  private record Setting(String name, Level level, @Nullable Setting earlier) {}

  private record Change(int location, @Nullable Setting settings) {}

  private final SourceManager sources;
  private final List<Change> changes = new ArrayList<>();
  private final Deque<Change> pushed = new ArrayDeque<>();
  private @Nullable Setting current;

  WarningPragmas(SourceManager sources) {
    this.sources = sources;
  }

  /** Sets the level of the named warning from a location on. */
  public void set(int location, String name, Level level) {
    current = new Setting(name, level, current);
    changes.add(new Change(location, current));
  }

  /** Saves the settings. */
  public void push(int location) {
    pushed.push(new Change(location, current));
  }

  /** Restores the settings saved last, if there are any, from a location on. */
  public void pop(int location) {
    if (!pushed.isEmpty()) {
      current = pushed.pop().settings();
      changes.add(new Change(location, current));
    }
  }

  /** Tells whether no pragma has been read so far. */
  boolean isEmpty() {
    return changes.isEmpty();
  }

  /** Returns the level of a warning at a location, or null where no pragma sets it. */
  @Nullable Level levelAt(int location, String name) {
    int low = 0;
    int high = location == 0 ? 0 : changes.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (sources.compare(location, changes.get(middle).location()) < 0) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    Setting setting = low == 0 ? null : changes.get(low - 1).settings();
    for (; setting != null; setting = setting.earlier()) {
      if (WarningOptions.namedBy(setting.name()).contains(name)
          || WarningOptions.isAll(setting.name())) {
        return setting.level();
      }
    }
    return null;
  }
}
