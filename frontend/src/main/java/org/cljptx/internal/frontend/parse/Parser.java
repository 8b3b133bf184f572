package org.cljptx.internal.frontend.parse;

import java.util.Set;
import java.util.function.Consumer;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.cljptx.internal.frontend.ast.Declaration;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.pp.Preprocessor;
import org.cljptx.internal.frontend.source.SourceManager;

/**
 * Parses a translation unit, holding the tokens and the parse tree of one declaration at a time.
 */
public final class Parser {
  private Parser() {}

  /**
   * Hands each top-level declaration to a consumer as soon as it has been read.
   *
   * @param builtinTypes the typedef names that need no declaration
   */
  public static void parse(
      Preprocessor preprocessor,
      LanguageOptions language,
      Set<String> builtinTypes,
      SourceManager sources,
      Diagnostics diagnostics,
      Consumer<Declaration> consumer) {
    Lexicon lexicon = new Lexicon(preprocessor.identifiers(), language.version());
    NameScopes scopes = new NameScopes(preprocessor.identifiers(), builtinTypes);
    TokenWindow tokens =
        new TokenWindow(
            new TokenFeed(preprocessor, lexicon, diagnostics), lexicon, scopes, diagnostics);
    OpenClParser grammar = new OpenClParser(tokens);
    grammar.getInterpreter().setPredictionMode(PredictionMode.SLL);
    Attempts attempts = new Attempts(grammar, tokens, scopes);
    Recovery recovery = new Recovery(attempts, tokens, scopes, lexicon, sources, diagnostics);
    TreeBuilder builder = new TreeBuilder(diagnostics);

    while (tokens.typeAt(0) != OpenClParser.EOF) {
      int earlier = diagnostics.size();
      OldStyleHeader.mark(tokens);
      OpenClParser.MemberContext member = recovery.parseMember();
      boolean mended = diagnostics.size() > earlier;
      Declaration declaration = builder.declarations().member(member);
      tokens.discardConsumed();
      scopes.commit();
      if (declaration != null) {
        consumer.accept(declaration);
      }
      if (mended) {
        // All syntax errors of a function are found before its first type error.
        diagnostics.sortAfter(earlier);
      }
    }
  }
}
