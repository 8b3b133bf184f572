package org.cljptx.internal.frontend.diag;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which warnings are given, and which of them are errors. Immutable once built. */
public final class WarningOptions {
  /** The warnings given without any option. */
  public static final WarningOptions DEFAULT = parse(List.of());

  private final Map<String, Boolean> enabledByName = new HashMap<>();
  private final Map<String, Boolean> errorByName = new HashMap<>();
  private boolean silent;
  private boolean all;
  private boolean errors;

  private WarningOptions() {}

  /**
   * Reads {@code -w}, {@code -Wall}, {@code -W[no-]error}, {@code -W[no-]NAME} and {@code
   * -W[no-]error=NAME}. Later flags win, and unknown names have no effect.
   */
  public static WarningOptions parse(List<String> flags) {
    WarningOptions options = new WarningOptions();
    flags.forEach(options::apply);
    return options;
  }

  private void apply(String flag) {
    if (flag.equals("-w")) {
      silent = true;
      return;
    }
    boolean on = !flag.startsWith("-Wno-");
    String name = flag.substring((on ? "-W" : "-Wno-").length());
    if (name.equals("error")) {
      errors = on;
    } else if (isAll(name)) {
      all = on;
    } else if (name.startsWith("error=")) {
      for (String warning : namedBy(name.substring("error=".length()))) {
        errorByName.put(warning, on);
        if (on) {
          enabledByName.put(warning, true);
        }
      }
    } else {
      for (String warning : namedBy(name)) {
        enabledByName.put(warning, on);
      }
    }
  }

  /** Returns the warnings that a name stands for: as in clang, some include a narrower one. */
  static List<String> namedBy(String name) {
    return switch (name) {
      case "parentheses" -> List.of(name, "logical-not-parentheses");
      case "uninitialized" -> List.of(name, "sometimes-uninitialized");
      case "unused" -> List.of("unused-but-set-variable", "unused-value", "unused-variable");
      default -> List.of(name);
    };
  }

  /** Tells whether a name stands for all warnings. */
  static boolean isAll(String name) {
    return name.equals("all") || name.equals("everything");
  }

  /** Tells whether no warning at all is wanted, whatever other options and pragmas say. */
  boolean isSilent() {
    return silent;
  }

  boolean isEnabled(Template warning) {
    return enabledByName.getOrDefault(
        warning.flag(), all || warning.standing() != Template.Standing.OPTIONAL);
  }

  Severity severity(Template warning) {
    boolean isSpared =
        warning.standing() == Template.Standing.ADVISORY
            && !enabledByName.getOrDefault(warning.flag(), all);
    return errorByName.getOrDefault(warning.flag(), errors && !isSpared)
        ? Severity.ERROR
        : Severity.WARNING;
  }
}
