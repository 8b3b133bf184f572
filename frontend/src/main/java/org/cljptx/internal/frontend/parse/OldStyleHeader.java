package org.cljptx.internal.frontend.parse;

import java.util.List;

/**
 * Recognises an old-style (K&R) function definition before it is parsed. Its '(' gets a token type
 * of its own, so that a misspelt type in a prototype is not taken for the name of a parameter.
 */
final class OldStyleHeader {
  /** How many tokens the declarations of the parameters may take. */
  private static final int LOOKAHEAD = 10_000;

  private OldStyleHeader() {}

  /** Marks the '(' of {@code f(a, b) int a, b;}, if the window begins with such a definition. */
  static void mark(TokenWindow tokens) {
    int depth = 0;
    for (int index = 0; ; index++) {
      int type = tokens.baseTypeAt(index);
      if (type == OpenClParser.EOF
          || type == OpenClParser.SEMICOLON
          || type == OpenClParser.LEFT_BRACE
          || type == OpenClParser.ASSIGN
          || type == OpenClParser.PRAGMA) {
        return;
      }
      if (depth == 0 && index > 0 && type == OpenClParser.LEFT_PAREN && opensNames(tokens, index)) {
        SyntaxToken marked = new SyntaxToken(OpenClParser.OLD_STYLE_PAREN, tokens.at(index).source);
        tokens.replace(index, index + 1, List.of(marked));
        return;
      }
      depth += Brackets.depthChange(type);
    }
  }

  private static boolean opensNames(TokenWindow tokens, int open) {
    int index = open - 2;
    do {
      index += 2;
      if (tokens.typeAt(index + 1) != OpenClParser.IDENTIFIER) {
        return false;
      }
    } while (tokens.baseTypeAt(index + 2) == OpenClParser.COMMA);
    return tokens.typeAt(open - 1) == OpenClParser.IDENTIFIER
        && tokens.baseTypeAt(index + 2) == OpenClParser.RIGHT_PAREN
        && tokens.baseTypeAt(index + 3) != OpenClParser.ATTRIBUTE
        && Lexicon.beginsType(tokens.typeAt(index + 3))
        && reachesBody(tokens, index + 3);
  }

  /** Tells whether the first '{' from an index on follows a ';', as no other function's does. */
  private static boolean reachesBody(TokenWindow tokens, int first) {
    int index = first;
    while (tokens.baseTypeAt(index) != OpenClParser.LEFT_BRACE) {
      if (tokens.baseTypeAt(index++) == OpenClParser.EOF || index > first + LOOKAHEAD) {
        return false;
      }
    }
    return tokens.baseTypeAt(index - 1) == OpenClParser.SEMICOLON;
  }
}
