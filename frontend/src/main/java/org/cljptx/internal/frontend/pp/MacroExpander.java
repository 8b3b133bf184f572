package org.cljptx.internal.frontend.pp;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.diag.LimitDiagnostic;
import org.cljptx.internal.frontend.diag.PreprocessorDiagnostic;
import org.cljptx.internal.frontend.lex.Token;
import org.cljptx.internal.frontend.lex.TokenKind;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * Expands the macros in a stream of tokens (C99 6.10.3).
 *
 * <p>A macro's replacement is pushed in front of the remaining input and read again. The macro is
 * switched off until a token beyond its replacement is read, and its name, if met meanwhile, is
 * marked as never to be expanded. Where the standard leaves rescanning open, this gives the results
 * of GCC and clang, and it costs one flag for each token where hide sets would cost a set.
 */
final class MacroExpander {
  /** A replacement that is being rescanned. */
  private static final class Frame {
    final Macro macro;
    final List<Token> tokens;
    final @Nullable Frame below;
    int index;

    Frame(Macro macro, List<Token> tokens, @Nullable Frame below) {
      this.macro = macro;
      this.tokens = tokens;
      this.below = below;
    }
  }

  private final Environment environment;
  private final TokenSource source;

  /** How many macro calls have this expander's input in their arguments. */
  private final int depth;

  private @Nullable Frame top;

  MacroExpander(Environment environment, TokenSource source) {
    this(environment, source, 0);
  }

  private MacroExpander(Environment environment, TokenSource source, int depth) {
    this.environment = environment;
    this.source = source;
    this.depth = depth;
  }

  /** Returns a directive's tokens with their macros expanded. */
  static Line expand(Environment environment, Line line) {
    List<Token> tokens = new MacroExpander(environment, TokenSource.of(line)).drain();
    return new Line(tokens, line.endLocation());
  }

  /** Returns the next token that is no macro call. */
  Token next() {
    boolean space = false;
    while (true) {
      Token token = nextUnexpanded();
      space |= token.spaceBefore();
      Macro macro = token.expandable() ? environment.macros().find(token.id()) : null;
      if (macro == null || (macro.parameters() != null && !leftParenIsNext())) {
        return token.withSpaceBefore(space);
      }
      DynamicMacro dynamic = macro.dynamic();
      if (dynamic != null) {
        return environment.dynamicValues().replacement(dynamic, token.withSpaceBefore(space));
      }
      push(macro, token);
    }
  }

  Token nextUnexpanded() {
    for (; top != null; top = top.below) {
      if (top.index < top.tokens.size()) {
        return markIfExpanding(top.tokens.get(top.index++));
      }
      top.macro.expanding = false;
    }
    return depth == 0 ? source.next() : markIfExpanding(source.next());
  }

  /** Returns a macro argument with its macros expanded, as if nothing followed it. */
  List<Token> expandArgument(List<Token> argument, Token call) {
    if (!namesMacro(argument)) {
      return argument;
    }
    if (depth >= Limits.MACRO_DEPTH) {
      throw environment
          .diagnostics()
          .fatal(LimitDiagnostic.TOO_DEEP, call.span(), "macro calls", Limits.MACRO_DEPTH);
    }
    TokenSource tokens = TokenSource.of(new Line(argument, call.location()));
    return new MacroExpander(environment, tokens, depth + 1).drain();
  }

  private boolean namesMacro(List<Token> tokens) {
    for (Token token : tokens) {
      if (token.expandable() && environment.macros().find(token.id()) != null) {
        return true;
      }
    }
    return false;
  }

  private List<Token> drain() {
    List<Token> tokens = new ArrayList<>();
    for (Token token = next(); !token.is(TokenKind.END); token = next()) {
      tokens.add(token);
      Budget.checkAtOnce(tokens.size(), token.location(), environment.diagnostics());
    }
    return tokens;
  }

  private Token markIfExpanding(Token token) {
    Macro macro = token.expandable() ? environment.macros().find(token.id()) : null;
    return macro != null && macro.expanding ? token.unexpandable() : token;
  }

  private boolean leftParenIsNext() {
    for (; top != null; top = top.below) {
      if (top.index < top.tokens.size()) {
        return top.tokens.get(top.index).is(TokenKind.LEFT_PAREN);
      }
      top.macro.expanding = false;
    }
    return source.leftParenIsNext();
  }

  private void push(Macro macro, Token name) {
    Macro.Parameters parameters = macro.parameters();
    List<List<Token>> arguments = List.of();
    boolean omitsRest = false;
    if (parameters != null) {
      arguments = readArguments(name, parameters);
      omitsRest = arguments.size() < parameters.names().size();
      fitArgumentCount(name, macro, parameters, arguments);
    }
    environment.budget().spendTokens(1 + macro.length(), name.location());
    if (macro.length() > 0) {
      List<Token> replacement =
          new Substitution(environment, this, macro, name, arguments, omitsRest).run();
      top = new Frame(macro, replacement, top);
      macro.expanding = true;
    }
  }

  private List<List<Token>> readArguments(Token name, Macro.Parameters parameters) {
    List<List<Token>> arguments = new ArrayList<>();
    List<Token> argument = new ArrayList<>();
    arguments.add(argument);
    int count = 0;
    int nesting = 0;
    Token open = nextUnexpanded();
    while (true) {
      Token token = nextUnexpanded();
      Budget.checkAtOnce(++count, name.location(), environment.diagnostics());
      if (token.is(TokenKind.END)) {
        Span call = name.span().through(open.span());
        throw environment
            .diagnostics()
            .fatal(PreprocessorDiagnostic.UNTERMINATED_MACRO_CALL, call, name.text());
      } else if (token.is(TokenKind.LEFT_PAREN)) {
        nesting++;
      } else if (token.is(TokenKind.RIGHT_PAREN) && nesting-- == 0) {
        environment.budget().spendTokens(count, name.location());
        return arguments;
      }
      boolean takesRest = parameters.variadic() && arguments.size() == parameters.names().size();
      if (token.is(TokenKind.COMMA) && nesting == 0 && !takesRest) {
        argument = new ArrayList<>();
        arguments.add(argument);
      } else {
        argument.add(token);
      }
    }
  }

  /** Reports a wrong count, and makes up for missing arguments so that no second error follows. */
  private void fitArgumentCount(
      Token name, Macro macro, Macro.Parameters parameters, List<List<Token>> arguments) {
    int wanted = parameters.names().size();
    int required = parameters.variadic() ? wanted - 1 : wanted;
    boolean emptyCall = arguments.size() == 1 && arguments.get(0).isEmpty();
    int given = emptyCall && required != 1 ? 0 : arguments.size();
    if (given < required || given > wanted) {
      macro.noteDefinition(
          environment
              .diagnostics()
              .report(
                  PreprocessorDiagnostic.MACRO_ARGUMENT_COUNT,
                  name.span(),
                  given < required ? "few" : "many",
                  name.text(),
                  parameters.variadic() ? "at least " + required : required,
                  given));
      if (emptyCall) {
        arguments.clear();
      }
    }
    while (arguments.size() < wanted) {
      Token placeholder = Token.of(TokenKind.ERROR, "", name.location(), true);
      arguments.add(arguments.size() < required ? List.of(placeholder) : List.of());
    }
  }
}
