package org.cljptx.internal.frontend.parse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.ParseDiagnostic;
import org.cljptx.internal.frontend.source.SourceManager;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** Recognises common slips that no edit at the point of the error would mend or explain. */
final class CommonSlips {
  /** How far a list in brackets may reach. */
  private static final int LOOKAHEAD = 300;

  private static final Set<String> DIRECTIVES = Set.of("define", "include", "pragma", "undef");
  private static final Set<String> ELSE_IF = Set.of("elif", "elseif", "elsif");

  private final TokenWindow tokens;
  private final Brackets brackets;
  private final Items items;
  private final SourceManager sources;
  private final Diagnostics diagnostics;

  /** Where the surplus tokens of macros are written; each gets one error, however often used. */
  private final Set<Integer> blamedSpellings = new HashSet<>();

  CommonSlips(
      TokenWindow tokens,
      Brackets brackets,
      Items items,
      SourceManager sources,
      Diagnostics diagnostics) {
    this.tokens = tokens;
    this.brackets = brackets;
    this.items = items;
    this.sources = sources;
    this.diagnostics = diagnostics;
  }

  /** Returns the guesses, likeliest first. */
  List<Repair> propose(SyntaxError error) {
    List<Repair> repairs = new ArrayList<>();
    proposeInMacros(error, repairs);
    proposeSeparators(error, repairs);
    int first = error.itemStart();
    if (tokens.isUndeclared(first) && ELSE_IF.contains(tokens.at(first).getText())) {
      Edit edit =
          new Edit(
              first, first + 1, List.of(as(OpenClParser.ELSE, first), as(OpenClParser.IF, first)));
      repairs.add(new Repair(edit, error.index + 1, report(ParseDiagnostic.ELSE_IF, first)));
    }
    Repair certain = error.isAtFileScope() ? atFileScope(error) : null;
    if (certain != null) {
      repairs.add(certain);
    }
    return repairs;
  }

  /** For "#define N 16;" and "#define N = 16". */
  private void proposeInMacros(SyntaxError error, List<Repair> repairs) {
    for (int index = error.index; index >= Math.max(error.itemStart(), error.index - 2); index--) {
      int location = locationAt(index);
      int type = tokens.baseTypeAt(index);
      boolean ends = type == OpenClParser.SEMICOLON && locationAt(index + 1) != location + 1;
      boolean begins = type == OpenClParser.ASSIGN && locationAt(index - 1) != location - 1;
      if (SourceManager.isInMacro(location) && (ends || begins)) {
        Runnable report =
            report(
                ends ? ParseDiagnostic.SEMICOLON_IN_MACRO : ParseDiagnostic.EQUALS_IN_MACRO, index);
        Runnable once =
            () -> {
              if (blamedSpellings.add(sources.expansion(location).spelling())) {
                report.run();
              }
            };
        repairs.add(new Repair(Edit.delete(index), error.index + 2, once));
      }
    }
  }

  /** For a list in brackets that has ',' and ';' the wrong way round. */
  private void proposeSeparators(SyntaxError error, List<Repair> repairs) {
    int open = brackets.innermostOpen(error.index);
    if (open < error.itemStart()) {
      return;
    }
    boolean isForHeader = tokens.baseTypeAt(open - 1) == OpenClParser.FOR;
    if (!isForHeader && tokens.baseTypeAt(error.index) != OpenClParser.SEMICOLON) {
      return;
    }
    int wrong = isForHeader ? OpenClParser.COMMA : OpenClParser.SEMICOLON;
    int right = isForHeader ? OpenClParser.SEMICOLON : OpenClParser.COMMA;
    List<SyntaxToken> mended = new ArrayList<>();
    int firstWrong = -1;
    int index = open + 1;
    for (int depth = 0; (depth += Brackets.depthChange(tokens.baseTypeAt(index))) >= 0; index++) {
      if (index > open + LOOKAHEAD) {
        return;
      }
      boolean isWrong = depth == 0 && tokens.baseTypeAt(index) == wrong;
      firstWrong = isWrong && firstWrong < 0 ? index : firstWrong;
      mended.add(isWrong ? as(right, index) : tokens.at(index));
    }
    if (firstWrong >= 0) {
      Runnable report =
          report(ParseDiagnostic.WRONG_SEPARATOR, firstWrong, Lexicon.spelling(right));
      repairs.add(new Repair(new Edit(open + 1, index, mended), index + 1, report));
    }
  }

  private @Nullable Repair atFileScope(SyntaxError error) {
    int at = error.index;
    if (tokens.isUndeclared(0) && DIRECTIVES.contains(tokens.at(0).getText())) {
      int end = 1;
      while (tokens.baseTypeAt(end) != OpenClParser.EOF && !brackets.beginsLine(end)) {
        end++;
      }
      return dropping(end, ParseDiagnostic.MISSING_HASH, 0);
    }
    if (at == 0 && tokens.baseTypeAt(0) == OpenClParser.LEFT_BRACE) {
      return dropping(items.end(error), ParseDiagnostic.BODY_WITHOUT_FUNCTION, 0);
    }
    boolean sharesType =
        error.rule instanceof OpenClParser.ParametersContext
            && tokens.isUndeclared(at)
            && tokens.baseTypeAt(at - 1) == OpenClParser.COMMA
            && tokens.typeAt(at - 2) == OpenClParser.IDENTIFIER
            && (tokens.baseTypeAt(at + 1) == OpenClParser.COMMA
                || tokens.baseTypeAt(at + 1) == OpenClParser.RIGHT_PAREN);
    return sharesType
        ? dropping(items.end(error), ParseDiagnostic.PARAMETER_WITHOUT_TYPE, at)
        : null;
  }

  private Repair dropping(int end, ParseDiagnostic kind, int index) {
    return new Repair(items.drop(0, end), 0, report(kind, index));
  }

  private int locationAt(int index) {
    return index < 0 ? 0 : tokens.at(index).source.location();
  }

  private SyntaxToken as(int type, int index) {
    return SyntaxToken.invented(type, locationAt(index));
  }

  private Runnable report(ParseDiagnostic kind, int index) {
    return report(kind, index, "");
  }

  private Runnable report(ParseDiagnostic kind, int index, String wanted) {
    Span span = tokens.at(index).span();
    String found = tokens.at(index).getText();
    return () -> diagnostics.report(kind, span, found, wanted);
  }
}
