package org.cljptx.internal.frontend.diag;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.cljptx.internal.frontend.source.Inclusion;
import org.cljptx.internal.frontend.source.Position;
import org.cljptx.internal.frontend.source.SourceManager;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** Turns diagnostics into text for people: message, source line, caret, and how it got there. */
public final class DiagnosticRenderer {
  /** Of a longer chain of macros, the outer and inner ends are shown. */
  private static final int MACRO_NOTES = 6;

  private static final int INCLUDE_NOTES = 10;

  private final SourceManager sources;
  private final boolean colour;

  public DiagnosticRenderer(SourceManager sources, boolean colour) {
    this.sources = sources;
    this.colour = colour;
  }

  /** Returns a diagnostic and its notes as lines that each end in a line feed. */
  public String render(Diagnostic diagnostic) {
    StringBuilder out = new StringBuilder();
    if (diagnostic.span().caret() != 0) {
      appendIncluders(out, diagnostic.span().caret());
    }
    append(out, diagnostic);
    diagnostic.notes().forEach(note -> append(out, note));
    return out.toString();
  }

  private void appendIncluders(StringBuilder out, int location) {
    Deque<Position> includers = new ArrayDeque<>();
    int at = sources.inclusion(location).includedAt();
    for (; at != 0 && includers.size() < INCLUDE_NOTES; at = sources.inclusion(at).includedAt()) {
      includers.addFirst(sources.position(at));
    }
    for (Position includer : includers) {
      out.append("In file included from ").append(Snippet.printable(includer.file()));
      out.append(':').append(includer.line()).append(":\n");
    }
  }

  private void append(StringBuilder out, Diagnostic diagnostic) {
    int caret = diagnostic.span().caret();
    List<Span> ranges = new ArrayList<>(diagnostic.highlights());
    ranges.add(diagnostic.span());
    appendHeading(out, caret, diagnostic.severity(), diagnostic.message() + flagHint(diagnostic));
    if (caret == 0) {
      return;
    }
    appendSnippet(out, sources.fileLocation(caret), ranges, null);

    List<SourceManager.Expansion> chain = macroChain(caret);
    for (int i = 0; i < chain.size(); i++) {
      SourceManager.Expansion expansion = chain.get(i);
      if (i < MACRO_NOTES / 2 || i >= chain.size() - MACRO_NOTES / 2) {
        String message = "expanded from macro '" + expansion.macro() + "'";
        appendHeading(out, expansion.spelling(), Severity.NOTE, message);
        appendSnippet(out, expansion.spelling(), ranges, expansion);
      } else if (i == MACRO_NOTES / 2) {
        appendHeading(out, 0, Severity.NOTE, (chain.size() - MACRO_NOTES) + " more expansions");
      }
    }
  }

  private static String flagHint(Diagnostic diagnostic) {
    if (diagnostic.flag().isEmpty()) {
      return "";
    }
    if (diagnostic.severity() == Severity.REMARK) {
      return " [--explain=" + diagnostic.flag() + "]";
    }
    String promotion = diagnostic.severity() == Severity.ERROR ? "-Werror," : "";
    return " [" + promotion + "-W" + diagnostic.flag() + "]";
  }

  /** Returns the expansions of users' macros around a location, outermost first. */
  private List<SourceManager.Expansion> macroChain(int location) {
    List<SourceManager.Expansion> chain = new ArrayList<>();
    int at = location;
    while (SourceManager.isInMacro(at)) {
      SourceManager.Expansion expansion = sources.expansion(at);
      if (expansion.spelling() != 0) {
        chain.add(expansion);
      }
      at = expansion.site();
    }
    Collections.reverse(chain);
    return chain;
  }

  private void appendHeading(StringBuilder out, int location, Severity severity, String message) {
    if (location != 0) {
      out.append(paint(Style.BOLD, Snippet.printable(sources.position(location) + ": ")));
    }
    out.append(paint(Style.of(severity), severity.label() + ": "));
    String text = Snippet.printable(message);
    out.append(severity == Severity.NOTE ? text : paint(Style.BOLD, text)).append('\n');
  }

  /** Shows the line of a caret, with those ranges that are visible in the file or in a macro. */
  private void appendSnippet(
      StringBuilder out, int caret, List<Span> ranges, SourceManager.@Nullable Expansion macro) {
    Inclusion inclusion = sources.inclusion(caret);
    Snippet snippet = new Snippet(inclusion.file(), caret - inclusion.base());
    for (Span range : ranges) {
      int begin = visibleLocation(range.begin(), macro);
      int end = visibleLocation(range.end(), macro);
      if (lies(begin, inclusion) && lies(end, inclusion)) {
        snippet.underline(begin - inclusion.base(), end - inclusion.base());
      }
    }
    String number = Integer.toString(sources.position(caret).line());
    String margin = " ".repeat(Math.max(5, number.length()));
    Snippet.Lines lines = snippet.lines();
    out.append(margin, number.length(), margin.length()).append(number);
    out.append(" | ").append(lines.source()).append('\n');
    out.append(margin).append(" | ").append(paint(Style.CARET, lines.marks())).append('\n');
  }

  private boolean lies(int location, Inclusion inclusion) {
    return location != 0 && sources.inclusion(location).base() == inclusion.base();
  }

  /** Returns what stands for a location in a macro's definition or, for null, in the file; or 0. */
  private int visibleLocation(int location, SourceManager.@Nullable Expansion macro) {
    int at = location;
    while (SourceManager.isInMacro(at)) {
      SourceManager.Expansion expansion = sources.expansion(at);
      if (macro != null && expansion.site() == macro.site()) {
        return expansion.spelling();
      }
      at = expansion.site();
    }
    return macro == null ? at : 0;
  }

  private String paint(Style style, String text) {
    return colour ? "\033[" + style.code + "m" + text + "\033[0m" : text;
  }

  /** The terminal's codes for the parts of a message. */
  private enum Style {
    BOLD("1"),
    ERROR("1;31"),
    WARNING("1;35"),
    REMARK("1;34"),
    NOTE("1;36"),
    CARET("1;32");

    private final String code;

    Style(String code) {
      this.code = code;
    }

    static Style of(Severity severity) {
      return switch (severity) {
        case ERROR -> ERROR;
        case WARNING -> WARNING;
        case REMARK -> REMARK;
        case NOTE -> NOTE;
      };
    }
  }
}
