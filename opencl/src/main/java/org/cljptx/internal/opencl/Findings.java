package org.cljptx.internal.opencl;

import java.io.PrintStream;
import java.util.HashSet;
import java.util.Set;

/** What the platform's processes have reported. Each report is printed once. */
final class Findings {
  private final PrintStream err;
  private final Set<String> seen = new HashSet<>();
  private int errors;
  private int warnings;

  Findings(PrintStream err) {
    this.err = err;
  }

  /** Takes "error", "warning" or "note", and what equal reports have in common. */
  synchronized void add(String severity, String identity, String text) {
    if (seen.add(identity)) {
      err.println("clj-ptx: " + severity + ": " + text);
      errors += severity.equals("error") ? 1 : 0;
      warnings += severity.equals("warning") ? 1 : 0;
    }
  }

  synchronized boolean hasErrors() {
    return errors > 0;
  }

  synchronized void printSummary() {
    if (errors + warnings > 0) {
      err.println("clj-ptx: " + count(errors, "error") + " and " + count(warnings, "warning"));
    }
  }

  private static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
