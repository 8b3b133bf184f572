package org.cljptx.internal.frontend.parse;

import java.util.ArrayDeque;
import java.util.Deque;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.LimitDiagnostic;
import org.cljptx.internal.frontend.lex.Token;
import org.cljptx.internal.frontend.lex.TokenKind;
import org.cljptx.internal.frontend.pp.Preprocessor;

/** Draws tokens from the preprocessor, and gives them the grammar's types. */
final class TokenFeed {
  private final Preprocessor preprocessor;
  private final Lexicon lexicon;
  private final PragmaReader pragmas;
  private final Deque<SyntaxToken> pending = new ArrayDeque<>();
  private final Diagnostics diagnostics;
  private final int extensionId;
  private int drawn;

  TokenFeed(Preprocessor preprocessor, Lexicon lexicon, Diagnostics diagnostics) {
    this.preprocessor = preprocessor;
    this.lexicon = lexicon;
    this.pragmas = new PragmaReader(lexicon, diagnostics);
    this.diagnostics = diagnostics;
    this.extensionId = preprocessor.identifiers().idOf("__extension__");
  }

  SyntaxToken next() {
    SyntaxToken token = draw();
    int limit = preprocessor.mostTokens();
    if (++drawn > limit) {
      throw diagnostics.fatal(
          LimitDiagnostic.TOO_LARGE, token.span(), "tokens after preprocessing", limit);
    }
    return token;
  }

  private SyntaxToken draw() {
    while (pending.isEmpty()) {
      Token token = preprocessor.next();
      if (token.is(TokenKind.PRAGMA)) {
        pending.addAll(pragmas.read(token, preprocessor.pragmaWords(token)));
      } else if (token.id() != extensionId) {
        // GNU's __extension__ only silences warnings that are not given here.
        return new SyntaxToken(lexicon.typeOf(token), token);
      }
    }
    return pending.remove();
  }
}
