package org.cljptx.internal.frontend.pp;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.LimitDiagnostic;
import org.cljptx.internal.frontend.lex.Lexer;
import org.cljptx.internal.frontend.lex.Token;
import org.cljptx.internal.frontend.source.FileAccess;
import org.cljptx.internal.frontend.source.Inclusion;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.source.SourceFile;
import org.cljptx.internal.frontend.source.Span;

/** The files being read: the command line's macros, the forced includes, and the main file. */
final class IncludeStack {
  private static final String COMMAND_LINE = "<command line>";

  private final Environment environment;
  private final HeaderSearch search;
  private final Deque<HeaderSearch.Header> waiting = new ArrayDeque<>();
  private final Deque<OpenFile> includers = new ArrayDeque<>();
  private final Set<String> onceOnly = new HashSet<>();
  private final Map<String, Token> guardsByIdentity = new HashMap<>();
  private OpenFile current;
  private int includes;
  private long characters;

  IncludeStack(
      Environment environment, SourceFile main, FileAccess files, PreprocessorOptions options) {
    this.environment = environment;
    this.search = new HeaderSearch(files, options.includeDirectories(), environment.diagnostics());
    // A file for each option keeps a stray backslash or comment in one from reaching the next.
    for (MacroOption macro : options.macros()) {
      waiting.add(new HeaderSearch.Header(SourceFile.of(COMMAND_LINE, macro.directive()), ""));
    }
    for (String path : options.forcedIncludes()) {
      waiting.add(search.require(new HeaderName(path, false, 0), COMMAND_LINE));
    }
    waiting.add(new HeaderSearch.Header(main, search.identity(main)));
    this.current = open(waiting.remove(), 0);
  }

  OpenFile current() {
    return current;
  }

  /** Goes on to the file that follows the current one, and tells whether there is one. */
  boolean leave() {
    if (!includers.isEmpty()) {
      current = includers.pop();
    } else if (!waiting.isEmpty()) {
      current = open(waiting.remove(), 0);
    } else {
      return false;
    }
    return true;
  }

  /** {@code isNext} is for {@code #include_next}. */
  void include(HeaderName name, boolean isNext) {
    Diagnostics diagnostics = environment.diagnostics();
    int location = name.location();
    Budget.check(++includes, Limits.INCLUDES, "includes", location, diagnostics);
    String includer = current.inclusion.file().name();
    HeaderSearch.Header header =
        isNext ? search.requireNext(name, includer) : search.require(name, includer);
    Token guard = guardsByIdentity.get(header.identity());
    if (onceOnly.contains(header.identity())
        || (guard != null && environment.macros().find(guard.id()) != null)) {
      return;
    }
    if (includers.size() >= Limits.INCLUDE_DEPTH) {
      throw diagnostics.fatal(
          LimitDiagnostic.TOO_DEEP, Span.at(location), "includes", Limits.INCLUDE_DEPTH);
    }
    includers.push(current);
    current = open(header, location);
  }

  boolean exists(HeaderName name, boolean isNext) {
    String includer = current.inclusion.file().name();
    return (isNext ? search.findNext(name, includer) : search.find(name, includer)).isPresent();
  }

  /** Makes later includes of the current file do nothing. */
  void markOnceOnly() {
    onceOnly.add(current.identity);
  }

  /** Records that all of the current file is skipped while a macro is defined. */
  void markGuarded(Token macro) {
    guardsByIdentity.put(current.identity, macro);
  }

  List<String> includedFiles() {
    return search.foundPaths();
  }

  private OpenFile open(HeaderSearch.Header header, int includedAt) {
    String text = header.file().text();
    Diagnostics diagnostics = environment.diagnostics();
    characters += text.length();
    Budget.check(
        characters, Limits.TOTAL_CHARACTERS, "characters of source", includedAt, diagnostics);
    Inclusion inclusion = environment.sources().enter(header.file(), includedAt);
    Lexer lexer = Lexer.ofFile(text, inclusion.base(), environment.identifiers(), diagnostics);
    return new OpenFile(inclusion, lexer, header.identity());
  }
}
