package org.cljptx.internal.frontend.diag;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.source.SourceManager;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** Collects the diagnostics of one compilation. It prints nothing. */
public final class Diagnostics {
  private final SourceManager sources;
  private final WarningOptions options;
  private final WarningPragmas pragmas;
  private final int errorLimit;
  private final List<Diagnostic> reported = new ArrayList<>();
  private int errorCount;
  private int warningCount;

  /** Creates a collection that stops the compilation past {@code errorLimit} errors, unless 0. */
  public Diagnostics(SourceManager sources, WarningOptions options, int errorLimit) {
    this.sources = sources;
    this.options = options;
    this.pragmas = new WarningPragmas(sources);
    this.errorLimit = errorLimit;
  }

  /**
   * Reports an error or a warning. A warning that is turned off is dropped with its notes.
   *
   * @throws CompilationStopped if this is one error too many
   */
  public Diagnostic report(DiagnosticKind kind, Span span, Object... arguments) {
    Severity severity = severity(kind.template(), span);
    if (severity == null) {
      return new Diagnostic(kind, Severity.WARNING, span, arguments);
    }
    Diagnostic diagnostic = new Diagnostic(kind, severity, span, arguments);
    if (severity == Severity.ERROR) {
      if (errorLimit != 0 && errorCount >= errorLimit) {
        throw fatal(LimitDiagnostic.TOO_MANY_ERRORS, span, errorLimit);
      }
      errorCount++;
      reported.add(diagnostic);
    } else if (++warningCount <= Limits.WARNINGS) {
      reported.add(diagnostic);
    } else if (warningCount == Limits.WARNINGS + 1) {
      reported.add(
          new Diagnostic(LimitDiagnostic.TOO_MANY_WARNINGS, severity, span, Limits.WARNINGS));
    }
    return diagnostic;
  }

  /** Reports an error that ends the compilation, and returns the exception to throw. */
  public CompilationStopped fatal(DiagnosticKind kind, Span span, Object... arguments) {
    errorCount++;
    reported.add(new Diagnostic(kind, Severity.ERROR, span, arguments));
    return new CompilationStopped();
  }

  /** Tells whether a warning can be on anywhere in the text so far, and so is worth looking for. */
  public boolean mayReport(DiagnosticKind warning) {
    return !options.isSilent() && (options.isEnabled(warning.template()) || !pragmas.isEmpty());
  }

  public int errorCount() {
    return errorCount;
  }

  /** Returns the errors and warnings so far, in the order of reporting. */
  public List<Diagnostic> all() {
    return List.copyOf(reported);
  }

  /** Returns the number of errors and warnings so far. */
  public int size() {
    return reported.size();
  }

  /** Puts all but the first {@code kept} diagnostics in the order of the source. */
  public void sortAfter(int kept) {
    reported
        .subList(kept, reported.size())
        .sort((a, b) -> sources.compare(a.span().caret(), b.span().caret()));
  }

  public WarningPragmas pragmas() {
    return pragmas;
  }

  /** Returns the severity that options and pragmas give an entry, or null if it is turned off. */
  private @Nullable Severity severity(Template template, Span span) {
    if (template.severity() != Severity.WARNING) {
      return template.severity();
    }
    if (options.isSilent()) {
      return null;
    }
    WarningPragmas.Level level = pragmas.levelAt(span.caret(), template.flag());
    if (level == null) {
      return options.isEnabled(template) ? options.severity(template) : null;
    }
    return switch (level) {
      case IGNORED -> null;
      case WARNING -> Severity.WARNING;
      case ERROR -> Severity.ERROR;
    };
  }
}
