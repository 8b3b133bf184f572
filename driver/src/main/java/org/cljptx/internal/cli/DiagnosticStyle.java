package org.cljptx.internal.cli;

import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import org.cljptx.Diagnostic;
import org.cljptx.internal.program.Json;

/** The ways to print diagnostics. */
enum DiagnosticStyle {
  PLAIN,
  COLOUR,
  /** One object on each line. */
  JSON;

  static DiagnosticStyle text(boolean colour) {
    return colour ? COLOUR : PLAIN;
  }

  void print(List<Diagnostic> diagnostics, PrintStream stream) {
    StringBuilder text = new StringBuilder();
    for (Diagnostic diagnostic : diagnostics) {
      text.append(
          this == JSON ? json(diagnostic).compact() + "\n" : diagnostic.render(this == COLOUR));
    }
    stream.print(text);
  }

  private static Json json(Diagnostic diagnostic) {
    return new Json()
        .with("severity", diagnostic.severity().name().toLowerCase(Locale.ROOT))
        .with("file", diagnostic.location().file())
        .with("line", diagnostic.location().line())
        .with("column", diagnostic.location().column())
        .with("message", diagnostic.message())
        .with("flag", diagnostic.flag())
        .with("notes", diagnostic.notes().stream().map(DiagnosticStyle::json).toList());
  }
}
