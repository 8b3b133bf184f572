package org.cljptx.internal.cli;

import java.util.Locale;
import org.cljptx.internal.program.Json;
import org.cljptx.runtime.Fault;

/** The ways to print a fault of a running kernel. */
final class FaultFormats {
  private FaultFormats() {}

  static String text(Fault fault) {
    return "clj-ptx: " + severity(fault) + ": " + fault;
  }

  /** One line, which starts with the members of a compiler's diagnostic. */
  static String json(Fault fault) {
    Fault.Frame first =
        fault.places().stream()
            .limit(1)
            .flatMap(place -> place.calls().stream())
            .findFirst()
            .orElse(new Fault.Frame("", "", 0, 0));
    return position(new Json().with("severity", severity(fault)), first)
        .with("message", fault.message())
        .with("kind", fault.kind().id())
        .with("kernel", fault.kernel())
        .with("places", fault.places().stream().map(FaultFormats::json).toList())
        .with("hint", fault.hint().orElse(null))
        .compact();
  }

  private static Json json(Fault.Place place) {
    return new Json()
        .with("role", place.role())
        .with("calls", place.calls().stream().map(FaultFormats::json).toList())
        .with("workItem", place.workItem().map(FaultFormats::json).orElse(null));
  }

  private static Json json(Fault.Frame frame) {
    return position(new Json().with("function", frame.function()), frame);
  }

  private static Json json(Fault.WorkItem item) {
    return new Json()
        .with("global", item.globalId())
        .with("group", item.groupId())
        .with("local", item.localId());
  }

  private static Json position(Json json, Fault.Frame frame) {
    return json.with("file", frame.file())
        .with("line", frame.line())
        .with("column", frame.column());
  }

  private static String severity(Fault fault) {
    return fault.severity().name().toLowerCase(Locale.ROOT);
  }
}
