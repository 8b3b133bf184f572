package org.cljptx;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.Diagnostic.Location;
import org.cljptx.Diagnostic.Rendering;
import org.cljptx.Diagnostic.Severity;
import org.cljptx.internal.driver.Settings;
import org.cljptx.internal.frontend.diag.DiagnosticKind;
import org.cljptx.internal.frontend.diag.DiagnosticRenderer;
import org.cljptx.internal.frontend.diag.DiagnosticVerifier;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.Template;
import org.cljptx.internal.frontend.source.Position;
import org.cljptx.internal.frontend.source.SourceManager;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.link.diag.LinkError;

/** Gathers what each stage reports, and turns it into the API's diagnostics. */
final class DiagnosticLog {
  /** Link has its own wording, as it knows nothing of the front end's catalogue. */
  private record FromLink(String name, Template template) implements DiagnosticKind {}

  private final SourceManager sources;
  private final Settings settings;
  private final List<Diagnostics> collections = new ArrayList<>();
  private final List<Diagnostic> appended = new ArrayList<>();

  DiagnosticLog(SourceManager sources, Settings settings) {
    this.sources = sources;
    this.settings = settings;
  }

  /** Returns a collection for one source, so that its pragmas and errors affect no other. */
  Diagnostics forSource() {
    return add(new Diagnostics(sources, settings.warnings(), settings.errorLimit()));
  }

  private Diagnostics add(Diagnostics collection) {
    collections.add(collection);
    return collection;
  }

  void linkErrors(List<LinkError> errors) {
    DiagnosticKind kind = new FromLink("LINK", Template.error("{0}"));
    Diagnostics located = add(new Diagnostics(sources, settings.warnings(), 0));
    int limit = settings.errorLimit() == 0 ? errors.size() : settings.errorLimit();
    for (LinkError error : errors.subList(0, Math.min(limit, errors.size()))) {
      if (error.location() == 0) {
        fileError(error.file(), error.message());
      } else {
        located.report(kind, Span.at(error.location()), error.message());
      }
    }
  }

  /** Adds diagnostics that come after all others. */
  void append(List<Diagnostic> diagnostics) {
    appended.addAll(diagnostics);
  }

  /** Reports an error in a file as a whole, or in none if its name is empty. */
  void fileError(String file, String message) {
    String origin = file.isEmpty() ? "clj-ptx" : file;
    appended.add(error(file, message, origin + ": error: " + message));
  }

  private static Diagnostic error(String file, String message, String line) {
    Rendering rendering = new Rendering(line + "\n", line + "\n");
    return new Diagnostic(
        Severity.ERROR, new Location(file, 0, 0), message, "", List.of(), rendering);
  }

  boolean hasErrors() {
    return appended.stream().anyMatch(each -> each.severity() == Severity.ERROR)
        || collections.stream().anyMatch(each -> each.errorCount() > 0);
  }

  /** Returns all diagnostics; under {@code -verify}, an error for each unmet expectation. */
  List<Diagnostic> finish() {
    var reported = collections.stream().flatMap(each -> each.all().stream()).toList();
    List<Diagnostic> all = new ArrayList<>();
    if (settings.verifyPrefixes().isEmpty()) {
      reported.forEach(diagnostic -> all.add(publish(diagnostic)));
    } else {
      for (String problem :
          DiagnosticVerifier.verify(sources, reported, settings.verifyPrefixes())) {
        all.add(error("", problem, problem));
      }
    }
    all.addAll(appended);
    return all;
  }

  Diagnostic publish(org.cljptx.internal.frontend.diag.Diagnostic diagnostic) {
    Position position = sources.position(diagnostic.span().caret());
    return new Diagnostic(
        Severity.valueOf(diagnostic.severity().name()),
        new Location(position.file(), position.line(), position.column()),
        diagnostic.message(),
        diagnostic.flag(),
        diagnostic.notes().stream().map(this::publish).toList(),
        new Rendering(
            new DiagnosticRenderer(sources, false).render(diagnostic),
            new DiagnosticRenderer(sources, true).render(diagnostic)));
  }
}
