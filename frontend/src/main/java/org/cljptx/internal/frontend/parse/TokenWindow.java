package org.cljptx.internal.frontend.parse;

import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.TokenSource;
import org.antlr.v4.runtime.TokenStream;
import org.antlr.v4.runtime.misc.Interval;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.LimitDiagnostic;
import org.cljptx.internal.frontend.source.Limits;
import org.jspecify.annotations.Nullable;

/**
 * The tokens from the start of the current top-level declaration, drawn as they are needed. A
 * token's type is worked out anew at each look, so it always agrees with the scopes.
 */
final class TokenWindow implements TokenStream {
  /**
   * A declaration of this many tokens is drawn whole. If it proves too long, it is then refused
   * before a parse tree has taken several times the tokens' memory.
   */
  private static final int LONG_DECLARATION = 500_000;

  private final TokenFeed feed;
  private final Lexicon lexicon;
  private final NameScopes scopes;
  private final Diagnostics diagnostics;
  private final List<SyntaxToken> tokens = new ArrayList<>();
  private int position;
  private int bracketDepth;

  /** The index of the token that begins the statement being parsed. */
  private int statementStart = -1;

  TokenWindow(TokenFeed feed, Lexicon lexicon, NameScopes scopes, Diagnostics diagnostics) {
    this.feed = feed;
    this.lexicon = lexicon;
    this.scopes = scopes;
    this.diagnostics = diagnostics;
  }

  NameScopes scopes() {
    return scopes;
  }

  Diagnostics diagnostics() {
    return diagnostics;
  }

  /** Returns the token at an index, without bringing its refined type up to date. */
  SyntaxToken at(int index) {
    while (index >= tokens.size()) {
      draw();
      if (tokens.size() == LONG_DECLARATION) {
        drawRestOfDeclaration();
      }
    }
    return tokens.get(index);
  }

  /** Returns the type that a token has whatever its surroundings; 0 before the first. */
  int baseTypeAt(int index) {
    return index < 0 ? 0 : at(index).baseType;
  }

  /** Returns the type of a token, refined by the scopes and by its neighbours. */
  int typeAt(int index) {
    SyntaxToken token = at(index);
    return switch (token.baseType) {
      case OpenClParser.IDENTIFIER -> {
        if (index == statementStart && baseTypeAt(index + 1) == OpenClParser.COLON) {
          yield OpenClParser.LABEL;
        }
        if (isContextualQualifier(index)) {
          yield OpenClParser.QUALIFIER;
        }
        yield scopes.isType(token.source.id()) ? OpenClParser.TYPE_NAME : OpenClParser.IDENTIFIER;
      }
      case OpenClParser.LEFT_PAREN -> parenthesisType(index);
      case OpenClParser.COMMA ->
          baseTypeAt(index + 1) == OpenClParser.RIGHT_BRACE
              ? OpenClParser.FINAL_COMMA
              : OpenClParser.COMMA;
      case OpenClParser.COLON ->
          isEnumerationBase(index + 1) ? OpenClParser.BASE_COLON : OpenClParser.COLON;
      case OpenClParser.ATTRIBUTE ->
          index == statementStart && !beginsType(afterAttributes(index))
              ? OpenClParser.STATEMENT_ATTRIBUTE
              : OpenClParser.ATTRIBUTE;
      default -> token.baseType;
    };
  }

  /** Notes that a statement begins with the current token, which may then be a label. */
  void beginStatement() {
    statementStart = position;
  }

  /** Tells whether a token is an identifier that no scope declares. */
  boolean isUndeclared(int index) {
    return baseTypeAt(index) == OpenClParser.IDENTIFIER
        && !scopes.isDeclared(at(index).source.id());
  }

  /** Tells whether a token is one of the keywords that OpenCL C adds to C, without underscores. */
  boolean looksLikeName(int index) {
    return index >= 0
        && switch (at(index).getText()) {
          case "global", "local", "constant", "private", "generic", "kernel", "half" ->
              baseTypeAt(index) != OpenClParser.IDENTIFIER;
          default -> false;
        };
  }

  /** Replaces a range of tokens, and returns those that were there. */
  List<SyntaxToken> replace(int begin, int end, List<SyntaxToken> replacement) {
    at(end);
    List<SyntaxToken> range = tokens.subList(begin, end);
    List<SyntaxToken> old = List.copyOf(range);
    range.clear();
    tokens.addAll(begin, replacement);
    return old;
  }

  /** Forgets the tokens of the declaration that has been parsed. */
  void discardConsumed() {
    tokens.subList(0, position).clear();
    bracketDepth = 0;
    seek(0);
  }

  private int parenthesisType(int index) {
    if (!beginsType(index + 1) && baseTypeAt(index + 1) != OpenClParser.RIGHT_PAREN) {
      return OpenClParser.LEFT_PAREN;
    }
    return switch (baseTypeAt(index - 1)) {
      case OpenClParser.SIZEOF, OpenClParser.ALIGNOF, OpenClParser.VEC_STEP ->
          OpenClParser.QUERY_PAREN;
      default -> OpenClParser.TYPE_PAREN;
    };
  }

  /**
   * Tells whether a type stands alone before a '{' or ';', as after no colon but an enumeration's.
   */
  private boolean isEnumerationBase(int first) {
    int index = first;
    while (baseTypeAt(index) == OpenClParser.BASIC_TYPE) {
      index++;
    }
    if (index == first
        && baseTypeAt(first) == OpenClParser.IDENTIFIER
        && scopes.isType(at(first).source.id())) {
      index++;
    }
    return index > first
        && (baseTypeAt(index) == OpenClParser.LEFT_BRACE
            || baseTypeAt(index) == OpenClParser.SEMICOLON);
  }

  private boolean beginsType(int index) {
    SyntaxToken token = at(index);
    return token.baseType == OpenClParser.IDENTIFIER
        ? scopes.isType(token.source.id()) || isContextualQualifier(index)
        : Lexicon.beginsType(token.baseType);
  }

  /** Such a word is a qualifier before a type or a star, unless the program has it as a name. */
  private boolean isContextualQualifier(int index) {
    if (!lexicon.isContextualQualifier(at(index).source) || !isUndeclared(index)) {
      return false;
    }
    int next = baseTypeAt(index + 1);
    return switch (baseTypeAt(index - 1)) {
      case OpenClParser.DOT,
          OpenClParser.ARROW,
          OpenClParser.STRUCT,
          OpenClParser.UNION,
          OpenClParser.ENUM ->
          false;
      default ->
          next == OpenClParser.STAR
              || (next != OpenClParser.ATTRIBUTE
                  && !lexicon.isContextualQualifier(at(index + 1).source)
                  && beginsType(index + 1));
    };
  }

  /** Returns the index of the first token after a run of attributes. */
  private int afterAttributes(int first) {
    int index = first;
    for (int depth = 0; baseTypeAt(index) != OpenClParser.EOF; index++) {
      int type = baseTypeAt(index);
      if (type == OpenClParser.LEFT_PAREN) {
        depth++;
      } else if (depth > 0) {
        depth -= type == OpenClParser.RIGHT_PAREN ? 1 : 0;
      } else if (type != OpenClParser.ATTRIBUTE) {
        break;
      }
    }
    return index;
  }

  private void drawRestOfDeclaration() {
    int type;
    do {
      draw();
      type = tokens.get(tokens.size() - 1).baseType;
    } while (type != OpenClParser.EOF
        && (bracketDepth > 0
            || (type != OpenClParser.SEMICOLON && type != OpenClParser.RIGHT_BRACE)));
  }

  private void draw() {
    SyntaxToken token = feed.next();
    tokens.add(token);
    bracketDepth = Math.max(0, bracketDepth + Brackets.depthChange(token.baseType));
    if (bracketDepth > Limits.BRACKET_DEPTH) {
      throw diagnostics.fatal(
          LimitDiagnostic.TOO_DEEP, token.span(), "brackets", Limits.BRACKET_DEPTH);
    }
  }

  @Override
  public SyntaxToken get(int index) {
    SyntaxToken token = at(index);
    token.type = typeAt(index);
    token.index = index;
    return token;
  }

  @Override
  public @Nullable SyntaxToken LT(int offset) {
    if (offset > 0) {
      return get(position + offset - 1);
    }
    // A token that has been consumed keeps the type that it was matched with.
    return offset < 0 && position + offset >= 0 ? tokens.get(position + offset) : null;
  }

  @Override
  public int LA(int offset) {
    return offset > 0 ? typeAt(position + offset - 1) : baseTypeAt(position + offset);
  }

  @Override
  public void consume() {
    position++;
  }

  @Override
  public int index() {
    return position;
  }

  @Override
  public void seek(int index) {
    position = index;
    if (index == 0) {
      statementStart = -1;
    }
  }

  @Override
  public int mark() {
    return 0;
  }

  @Override
  public void release(int marker) {}

  @Override
  public int size() {
    return tokens.size();
  }

  @Override
  public String getSourceName() {
    return UNKNOWN_SOURCE_NAME;
  }

  @Override
  public @Nullable TokenSource getTokenSource() {
    return null;
  }

  // ANTLR wants text only for messages of its own, which no one sees.

  @Override
  public String getText() {
    return "";
  }

  @Override
  public String getText(Interval interval) {
    return "";
  }

  @Override
  public String getText(RuleContext context) {
    return "";
  }

  @Override
  public String getText(org.antlr.v4.runtime.Token start, org.antlr.v4.runtime.Token stop) {
    return "";
  }
}
