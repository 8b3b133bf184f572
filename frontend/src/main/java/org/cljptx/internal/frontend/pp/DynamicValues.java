package org.cljptx.internal.frontend.pp;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Locale;
import org.cljptx.internal.frontend.lex.QuotedLiteral;
import org.cljptx.internal.frontend.lex.Token;
import org.cljptx.internal.frontend.lex.TokenKind;
import org.cljptx.internal.frontend.source.SourceManager;
import org.jspecify.annotations.Nullable;

/** Works out the replacements of the {@link DynamicMacro}s. */
final class DynamicValues {
  private final SourceManager sources;
  private final String mainFile;
  private @Nullable LocalDateTime start;
  private int counter;

  DynamicValues(SourceManager sources, String mainFile) {
    this.sources = sources;
    this.mainFile = mainFile;
  }

  /** Returns what a use stands for. An operator stands for itself. */
  Token replacement(DynamicMacro macro, Token use) {
    return switch (macro) {
      case FILE -> string(file(use), use);
      case FILE_NAME -> string(file(use).substring(file(use).lastIndexOf('/') + 1), use);
      case BASE_FILE -> string(mainFile, use);
      case LINE -> number(sources.position(use.location()).line(), use);
      case COUNTER -> number(counter++, use);
      case INCLUDE_LEVEL -> number(includeLevel(use.location()), use);
      case DATE -> string(String.format(Locale.US, "%tb %2te %<tY", now(), now()), use);
      case TIME -> string(String.format(Locale.US, "%tT", now()), use);
      case TIMESTAMP ->
          string(String.format(Locale.US, "%ta %<tb %2te %<tT %<tY", now(), now()), use);
      case PRAGMA,
          HAS_INCLUDE,
          HAS_INCLUDE_NEXT,
          HAS_BUILTIN,
          HAS_ATTRIBUTE,
          HAS_C_ATTRIBUTE,
          HAS_FEATURE,
          HAS_EXTENSION ->
          use;
    };
  }

  private String file(Token use) {
    return sources.position(use.location()).file();
  }

  private int includeLevel(int location) {
    int includedAt = sources.inclusion(location).includedAt();
    return includedAt == 0 ? 0 : 1 + includeLevel(includedAt);
  }

  private LocalDateTime now() {
    if (start == null) {
      start = LocalDateTime.now(ZoneOffset.UTC);
    }
    return start;
  }

  private static Token string(String text, Token use) {
    return Token.of(TokenKind.STRING, QuotedLiteral.quote(text), use.location(), use.spaceBefore());
  }

  private static Token number(int value, Token use) {
    return Token.of(TokenKind.NUMBER, Integer.toString(value), use.location(), use.spaceBefore());
  }
}
