package org.cljptx.internal.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.cljptx.internal.backend.GpuPasses;
import org.cljptx.internal.backend.pass.LlvmPass;
import org.cljptx.internal.backend.pass.Row;
import org.cljptx.program.Abi;

/** The table of passes as users meet it: listed, and named in flags. */
public final class PassNames {
  private static final String COLUMNS = "%-27s %-6s %-9s %s";

  private PassNames() {}

  /** What {@code --print-passes} prints: one line for each row. */
  public static String listing() {
    var text = new StringBuilder(line("pass", "levels", "kind", "notes"));
    for (Row row : GpuPasses.table().rows()) {
      String kind = row.isRequired() ? "required" : "optional";
      text.append(line(row.name(), row.level().toString(), kind, String.join("; ", notes(row))));
    }
    return text.toString();
  }

  private static String line(String name, String levels, String kind, String notes) {
    return COLUMNS.formatted(name, levels, kind, notes).stripTrailing() + "\n";
  }

  private static List<String> notes(Row row) {
    List<String> notes = new ArrayList<>();
    Abi abi = row.abi();
    if (abi != null) {
      notes.add("only --abi=" + abi.name().toLowerCase(Locale.ROOT));
    }
    if (!row.follows().isEmpty()) {
      notes.add("after " + String.join(", ", row.follows()));
    }
    if (!row.triggers().isEmpty()) {
      notes.add("where changed by " + String.join(", ", row.triggers()));
    }
    if (row.pass() instanceof LlvmPass llvm) {
      notes.add("LLVM: " + llvm.pipeline());
    }
    return notes;
  }

  /** The names in a flag's value, each of a pass or of one of its rows. */
  static List<String> any(Argument argument) {
    List<String> names = split(argument);
    names.forEach(name -> find(name, argument));
    return names;
  }

  /** The names in a flag's value, each of a whole pass that is not required. */
  static List<String> optional(Argument argument) {
    List<String> names = split(argument);
    for (String name : names) {
      Row row = find(name, argument);
      if (row.isRequired()) {
        throw new UsageException("the pass '" + name + "' is required and cannot be disabled");
      }
      if (!row.passName().equals(name)) {
        throw new UsageException(
            "'" + name + "' can be disabled only with all of '" + row.passName() + "'");
      }
    }
    return names;
  }

  private static List<String> split(Argument argument) {
    return List.of(argument.value().split(",", -1));
  }

  private static Row find(String name, Argument argument) {
    return GpuPasses.table().rows().stream()
        .filter(row -> row.answersTo(name))
        .findFirst()
        .orElseThrow(() -> argument.invalid("names that --print-passes lists"));
  }
}
