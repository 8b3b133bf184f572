package org.cljptx.internal.frontend.pp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.cljptx.internal.frontend.diag.PreprocessorDiagnostic;
import org.cljptx.internal.frontend.lex.Token;
import org.cljptx.internal.frontend.lex.TokenKind;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/** Builds the replacement of one macro call: its body, with arguments, '#' and '##' applied. */
final class Substitution {
  private final Environment environment;
  private final MacroExpander expander;
  private final Macro macro;
  private final Token call;
  private final List<List<Token>> arguments;

  /** Whether the call ends after the named arguments, which an empty last argument does not. */
  private final boolean omitsRest;

  private final List<@Nullable List<Token>> expandedArguments;
  private final int base;
  private final List<Token> result;

  /** Whether the next token comes after white space, which empty arguments pass on. */
  private boolean space;

  /** Whether the operands since the last one that '##' does not join have all been empty. */
  private boolean leftIsEmpty;

  Substitution(
      Environment environment,
      MacroExpander expander,
      Macro macro,
      Token call,
      List<List<Token>> arguments,
      boolean omitsRest) {
    this.environment = environment;
    this.expander = expander;
    this.macro = macro;
    this.call = call;
    this.arguments = arguments;
    this.omitsRest = omitsRest;
    this.expandedArguments = new ArrayList<>(Collections.nCopies(arguments.size(), null));
    this.base = environment.sources().expand(macro, call.location());
    this.result = new ArrayList<>(macro.length());
  }

  /**
   * Prepares to substitute the inside of a {@code __VA_OPT__}, which is one operand of the whole.
   */
  private Substitution(Substitution whole) {
    environment = whole.environment;
    expander = whole.expander;
    macro = whole.macro;
    call = whole.call;
    arguments = whole.arguments;
    omitsRest = whole.omitsRest;
    expandedArguments = whole.expandedArguments;
    base = whole.base;
    result = new ArrayList<>();
  }

  List<Token> run() {
    return run(0, macro.length());
  }

  private List<Token> run(int begin, int end) {
    for (int index = begin; index < end; index = after(index)) {
      if (isPaste(index - 1) && !isPaste(index)) {
        pasteOperand(index);
      } else if (!isPaste(index)) {
        space |= index > 0 && macro.token(index).spaceBefore();
        List<Token> operand = operand(index);
        leftIsEmpty = operand.isEmpty();
        append(operand);
      }
    }
    return result;
  }

  private int after(int index) {
    int operand = isStringifier(index) ? index + 1 : index;
    return (macro.isOptionalAt(operand) ? macro.endOfOptional(operand) : operand) + 1;
  }

  private boolean isPaste(int index) {
    return index > 0 && index < macro.length() && macro.token(index).is(TokenKind.HASH_HASH);
  }

  private boolean isStringifier(int index) {
    return macro.token(index).is(TokenKind.HASH) && macro.parameters() != null;
  }

  private List<Token> operand(int index) {
    if (isStringifier(index)) {
      List<Token> tokens =
          macro.isOptionalAt(index + 1)
              ? optional(index + 1)
              : arguments.get(macro.parameterAt(index + 1));
      return List.of(stringify(tokens, base + index));
    }
    if (macro.isOptionalAt(index)) {
      return optional(index);
    }
    int parameter = macro.parameterAt(index);
    if (parameter < 0) {
      return List.of(macro.token(index).at(base + index));
    }
    List<Token> argument =
        isPaste(index - 1) || isPaste(index + 1) ? arguments.get(parameter) : expanded(parameter);
    environment.budget().spendTokens(argument.size(), call.location());
    Budget.checkAtOnce(result.size() + argument.size(), call.location(), environment.diagnostics());
    return argument;
  }

  private List<Token> optional(int index) {
    return expanded(arguments.size() - 1).isEmpty()
        ? List.of()
        : new Substitution(this).run(index + 2, macro.endOfOptional(index));
  }

  private List<Token> expanded(int parameter) {
    List<Token> tokens = expandedArguments.get(parameter);
    if (tokens == null) {
      tokens = expander.expandArgument(arguments.get(parameter), call);
      expandedArguments.set(parameter, tokens);
    }
    return tokens;
  }

  private void append(List<Token> tokens) {
    if (!tokens.isEmpty()) {
      result.add(tokens.get(0).withSpaceBefore(space));
      space = false;
      for (int i = 1; i < tokens.size(); i++) {
        result.add(tokens.get(i));
      }
    }
  }

  private void pasteOperand(int index) {
    List<Token> right = operand(index);
    int last = result.size() - 1;
    if (leftIsEmpty) {
      leftIsEmpty = right.isEmpty();
      append(right);
    } else if (isVariadicParameter(index) && result.get(last).is(TokenKind.COMMA)) {
      // GNU's ", ## __VA_ARGS__" pastes nothing: it drops the comma if the call has none there.
      result.addAll(right);
      if (omitsRest) {
        result.remove(last);
        leftIsEmpty = true;
      }
    } else if (!right.isEmpty()) {
      result.addAll(paste(result.remove(last), right.get(0), base + index - 1));
      result.addAll(right.subList(1, right.size()));
    }
  }

  private boolean isVariadicParameter(int index) {
    Macro.Parameters parameters = macro.parameters();
    return parameters != null
        && parameters.variadic()
        && macro.parameterAt(index) == parameters.names().size() - 1;
  }

  /** Returns the joined token or, after reporting that there is none, both operands. */
  private List<Token> paste(Token left, Token right, int location) {
    if (left.is(TokenKind.ERROR) || right.is(TokenKind.ERROR)) {
      return List.of(left.is(TokenKind.ERROR) ? left : right);
    }
    String text = left.text() + right.text();
    boolean opensComment = text.startsWith("/*") || text.startsWith("//");
    List<Token> tokens = opensComment ? List.of() : environment.lex(text, location).tokens();
    if (tokens.size() == 1 && tokens.get(0).text().equals(text)) {
      return List.of(tokens.get(0).withSpaceBefore(left.spaceBefore()));
    }
    environment
        .diagnostics()
        .report(PreprocessorDiagnostic.INVALID_PASTE, Span.at(location), left.text(), right.text());
    return List.of(left, right);
  }

  private Token stringify(List<Token> argument, int location) {
    StringBuilder text = new StringBuilder("\"");
    for (Token token : argument) {
      environment.budget().spendCharacters(1 + token.text().length(), location);
      text.append(token.spaceBefore() && text.length() > 1 ? " " : "");
      if (token.is(TokenKind.STRAY)) {
        text.append(token.text());
      } else {
        text.append(token.text().replace("\\", "\\\\").replace("\"", "\\\""));
      }
    }
    // A stray backslash can escape the closing quote, so the lexer has to judge the result.
    List<Token> tokens = environment.lex(text.append('"').toString(), location).tokens();
    return tokens.size() == 1
        ? tokens.get(0)
        : Token.of(TokenKind.UNTERMINATED, text.toString(), location, false);
  }
}
