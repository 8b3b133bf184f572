package org.cljptx.internal.frontend.pp;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.diag.DiagnosticKind;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.LimitDiagnostic;
import org.cljptx.internal.frontend.diag.PreprocessorDiagnostic;
import org.cljptx.internal.frontend.lex.NumberLiteral;
import org.cljptx.internal.frontend.lex.QuotedLiteral;
import org.cljptx.internal.frontend.lex.Token;
import org.cljptx.internal.frontend.lex.TokenKind;
import org.cljptx.internal.frontend.source.Limits;

/**
 * Evaluates the condition of one {@code #if} by precedence climbing. A {@code live} parameter is
 * false inside an operand that {@code &&}, {@code ||} or {@code ?:} does not evaluate.
 */
final class ConditionEvaluator {
  /** Abandons a condition whose fault has been reported. */
  private static final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final Environment environment;
  private final Diagnostics diagnostics;
  private final ConditionOperators operators;
  private final Token directive;
  private final MacroExpander input;
  private Token token;
  private int depth;

  ConditionEvaluator(
      Environment environment, ConditionOperators operators, Token directive, Line condition) {
    this.environment = environment;
    this.diagnostics = environment.diagnostics();
    this.operators = operators;
    this.directive = directive;
    this.input = new MacroExpander(environment, TokenSource.of(condition));
    this.token = input.next();
  }

  /** Returns whether the condition holds. One with an error does not. */
  boolean evaluate() {
    try {
      ConditionValue value = expression(true);
      expect(TokenKind.END, "an operator");
      return value.isTrue();
    } catch (Abandoned e) {
      // Reading to the end switches the macros that were being expanded back on.
      while (!token.is(TokenKind.END)) {
        token = input.nextUnexpanded();
      }
      return false;
    }
  }

  private ConditionValue expression(boolean live) {
    ConditionValue value = conditional(live);
    while (accept(TokenKind.COMMA)) {
      value = conditional(live);
    }
    return value;
  }

  private ConditionValue conditional(boolean live) {
    ConditionValue condition = binary(1, live);
    if (!accept(TokenKind.QUESTION)) {
      return condition;
    }
    descend();
    ConditionValue then = expression(live && condition.isTrue());
    expect(TokenKind.COLON, "':'");
    ConditionValue otherwise = conditional(live && !condition.isTrue());
    depth--;
    return condition.isTrue() ? then.convertedWith(otherwise) : otherwise.convertedWith(then);
  }

  private ConditionValue binary(int leastPrecedence, boolean live) {
    ConditionValue left = unary(live);
    while (ConditionValue.precedence(token.kind()) >= leastPrecedence) {
      Token operator = advance();
      boolean decided = operator.is(left.isTrue() ? TokenKind.OR : TokenKind.AND);
      ConditionValue right =
          binary(ConditionValue.precedence(operator.kind()) + 1, live && !decided);
      if (live
          && !right.isTrue()
          && (operator.is(TokenKind.SLASH) || operator.is(TokenKind.PERCENT))) {
        throw fail(PreprocessorDiagnostic.CONDITION_DIVIDES_BY_ZERO, operator);
      }
      left = left.apply(operator.kind(), right);
    }
    return left;
  }

  private ConditionValue unary(boolean live) {
    descend();
    ConditionValue value =
        switch (token.kind()) {
          case PLUS, MINUS, TILDE, NOT -> prefixed(advance(), live);
          case LEFT_PAREN -> parenthesized(live);
          case NUMBER -> number(advance());
          case CHARACTER -> ConditionValue.of(QuotedLiteral.characterValue(advance(), diagnostics));
          case IDENTIFIER -> ConditionValue.of(identifier());
          default -> throw expected("a value");
        };
    depth--;
    return value;
  }

  private ConditionValue prefixed(Token operator, boolean live) {
    ConditionValue operand = unary(live);
    return switch (operator.kind()) {
      case MINUS -> operand.with(operand.value().negate());
      case TILDE -> operand.with(operand.value().not());
      case NOT -> ConditionValue.of(!operand.isTrue());
      default -> operand;
    };
  }

  private ConditionValue parenthesized(boolean live) {
    advance();
    ConditionValue value = expression(live);
    expect(TokenKind.RIGHT_PAREN, "')'");
    return value;
  }

  private ConditionValue number(Token number) {
    NumberLiteral literal = NumberLiteral.of(number, diagnostics);
    if (literal instanceof NumberLiteral.Integral integer) {
      return ConditionValue.of(integer);
    }
    throw literal == null
        ? new Abandoned()
        : fail(PreprocessorDiagnostic.NON_INTEGER_IN_CONDITION, number, number.text());
  }

  private boolean identifier() {
    if (token.text().equals("defined")) {
      return defined();
    }
    DynamicMacro operator = operators.operator(token);
    if (operator != null) {
      return query(operator);
    }
    Token name = advance();
    if (token.is(TokenKind.LEFT_PAREN)) {
      throw fail(PreprocessorDiagnostic.UNDEFINED_FUNCTION_MACRO, name, name.text());
    }
    return name.text().equals("true");
  }

  private boolean defined() {
    token = input.nextUnexpanded();
    boolean parenthesized = token.is(TokenKind.LEFT_PAREN);
    if (parenthesized) {
      token = input.nextUnexpanded();
    }
    Token name = token;
    expect(TokenKind.IDENTIFIER, "a macro name after 'defined'");
    if (parenthesized) {
      expect(TokenKind.RIGHT_PAREN, "')'");
    }
    return operators.isDefined(name);
  }

  private boolean query(DynamicMacro operator) {
    Line operand = operand();
    boolean isNext = operator == DynamicMacro.HAS_INCLUDE_NEXT;
    if (operator != DynamicMacro.HAS_INCLUDE && !isNext) {
      return operators.has(operator, operand.text());
    }
    HeaderName header = HeaderName.of(operand);
    if (header == null) {
      header = HeaderName.of(MacroExpander.expand(environment, operand));
    }
    if (header == null) {
      throw fail(
          PreprocessorDiagnostic.EXPECTED,
          operand.get(0),
          "\"FILE\" or <FILE>",
          operator.spelling());
    }
    return operators.hasInclude(header, isNext);
  }

  /** Reads the unexpanded tokens in the parentheses after the current token. */
  private Line operand() {
    token = input.nextUnexpanded();
    if (!token.is(TokenKind.LEFT_PAREN)) {
      throw expected("'('");
    }
    List<Token> tokens = new ArrayList<>();
    int nesting = 0;
    for (token = input.nextUnexpanded(); !token.is(TokenKind.END); token = input.nextUnexpanded()) {
      nesting += token.is(TokenKind.LEFT_PAREN) ? 1 : 0;
      if (token.is(TokenKind.RIGHT_PAREN) && nesting-- == 0) {
        return new Line(tokens, advance().location());
      }
      tokens.add(token);
    }
    throw expected("')'");
  }

  private void descend() {
    if (++depth > Limits.BRACKET_DEPTH) {
      throw diagnostics.fatal(
          LimitDiagnostic.TOO_DEEP, token.span(), "condition", Limits.BRACKET_DEPTH);
    }
  }

  private Token advance() {
    Token passed = token;
    token = input.next();
    return passed;
  }

  private boolean accept(TokenKind kind) {
    boolean found = token.is(kind);
    if (found) {
      advance();
    }
    return found;
  }

  private void expect(TokenKind kind, String description) {
    if (!accept(kind)) {
      throw expected(description);
    }
  }

  private Abandoned expected(String what) {
    return token.is(TokenKind.ERROR)
        ? new Abandoned()
        : fail(PreprocessorDiagnostic.EXPECTED, token, what, "#" + directive.text());
  }

  private Abandoned fail(DiagnosticKind kind, Token at, Object... arguments) {
    diagnostics.report(kind, at.span(), arguments);
    return new Abandoned();
  }
}
