package org.cljptx.internal.frontend.pp;

import java.util.List;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.lex.Identifiers;
import org.cljptx.internal.frontend.lex.Token;
import org.cljptx.internal.frontend.lex.TokenKind;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.options.TargetMacro;
import org.cljptx.internal.frontend.source.FileAccess;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.source.SourceFile;
import org.cljptx.internal.frontend.source.SourceManager;

/**
 * Turns a main file into the tokens that the parser reads, one at a time. The constructor and
 * {@link #next} throw {@link org.cljptx.internal.frontend.diag.CompilationStopped} after an error
 * that leaves nothing sensible to read.
 */
public final class Preprocessor {
  private final Environment environment;
  private final IncludeStack files;
  private final Pragmas pragmas;
  private final MacroExpander expander;
  private final int pragmaOperatorId;
  private final int mostTokens;

  public Preprocessor(
      SourceFile main,
      FileAccess access,
      PreprocessorOptions options,
      LanguageOptions language,
      Capabilities capabilities,
      SourceManager sources,
      Diagnostics diagnostics) {
    environment = Environment.create(main.name(), language, sources, diagnostics);
    files = new IncludeStack(environment, main, access, options);
    pragmas = new Pragmas(environment, files);
    expander =
        new MacroExpander(environment, new Directives(environment, files, pragmas, capabilities));
    pragmaOperatorId = environment.identifiers().idOf(DynamicMacro.PRAGMA.spelling());
    mostTokens = Limits.tokens(main);
  }

  /** How many of its tokens a parser should take. */
  public int mostTokens() {
    return mostTokens;
  }

  /** Returns the next token, and {@code END} for ever after the last. */
  public Token next() {
    while (true) {
      Token token = expander.next();
      if (token.id() != pragmaOperatorId || !token.is(TokenKind.IDENTIFIER)) {
        return token;
      }
      Token pragma = pragmas.handleOperator(token, expander);
      if (pragma != null) {
        return pragma;
      }
    }
  }

  /** Returns the words of a {@code PRAGMA} token, with macros expanded where its kind wants it. */
  public Line pragmaWords(Token pragma) {
    return pragmas.words(pragma);
  }

  /** Returns the table that numbers the identifiers among the tokens. */
  public Identifiers identifiers() {
    return environment.identifiers();
  }

  /** Returns the names of the macros that are defined now. */
  public List<String> macroNames() {
    return environment.macros().names();
  }

  /** Tells whether the tokens so far could have been others with another value of a macro. */
  public boolean dependsOn(TargetMacro macro) {
    return environment.macros().wasLookedUp(macro.spelling());
  }

  /** Returns the paths of the headers read so far, in order and without repeats. */
  public List<String> includedFiles() {
    return files.includedFiles();
  }

  Environment environment() {
    return environment;
  }
}
