package org.cljptx.internal.frontend.pp;

import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.lex.Identifiers;
import org.cljptx.internal.frontend.lex.Lexer;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.source.SourceManager;

/** The state of one compilation that all parts of the preprocessor share. */
record Environment(
    SourceManager sources,
    Diagnostics diagnostics,
    Identifiers identifiers,
    MacroTable macros,
    DynamicValues dynamicValues,
    Budget budget) {

  static Environment create(
      String mainFile, LanguageOptions language, SourceManager sources, Diagnostics diagnostics) {
    Identifiers identifiers = new Identifiers();
    return new Environment(
        sources,
        diagnostics,
        identifiers,
        new MacroTable(language, identifiers, diagnostics),
        new DynamicValues(sources, mainFile),
        new Budget(diagnostics));
  }

  /** Returns the tokens of a text that the preprocessor made itself, all at one location. */
  Line lex(String text, int location) {
    budget.spendCharacters(text.length(), location);
    return Line.read(Lexer.ofGenerated(text, location, identifiers, diagnostics), diagnostics);
  }
}
