package org.cljptx.internal.backend.ptx;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.backend.ptx.Operand.Group;

/** Parses operands, and tells registers from other names by the declarations in scope. */
final class OperandParser {
  private static final String OPERATORS = "+-*/|&^<>";

  private final Lexer lexer;
  private final Scope scope;

  OperandParser(Lexer lexer, Scope scope) {
    this.lexer = lexer;
    this.scope = scope;
  }

  /** Operands with commas between them, and the character that ends them. */
  List<Operand> listUpTo(char end) {
    List<Operand> operands = new ArrayList<>(4);
    if (!lexer.accept(end)) {
      do {
        operands.add(expression());
      } while (lexer.accept(','));
      lexer.expect(end);
    }
    return operands;
  }

  /** Skips to the next semicolon, or to the end of the inline PTX. */
  List<Operand> registersOfUnknownStatement() {
    List<Operand> operands = new ArrayList<>();
    while (lexer.peek() != Lexer.END && !lexer.accept(';')) {
      operands.add(named(lexer.token()));
    }
    return operands;
  }

  private Operand expression() {
    int start = lexer.mark();
    Operand first = term();
    if (!atOperator()) {
      return first;
    }
    List<Operand> terms = new ArrayList<>(List.of(first));
    while (atOperator()) {
      char operator = lexer.peek();
      lexer.expect(operator);
      if (operator == '<' || operator == '>') {
        lexer.expect(operator);
      }
      terms.add(term());
    }
    return new Group(Group.Kind.EXPRESSION, terms, lexer.since(start));
  }

  private boolean atOperator() {
    char next = lexer.peek();
    return next != ',' && next != ';' && OPERATORS.indexOf(next) >= 0;
  }

  Operand term() {
    int start = lexer.mark();
    return switch (lexer.peek()) {
      case '{' -> group(Group.Kind.VECTOR, '}');
      case '[' -> group(Group.Kind.ADDRESS, ']');
      case '(' -> group(Group.Kind.PARENTHESES, ')');
      case '-', '!', '~' -> {
        lexer.skipToken();
        Operand inner = term();
        yield inner instanceof Operand.Constant
            ? new Operand.Constant(lexer.since(start))
            : new Group(Group.Kind.EXPRESSION, List.of(inner), lexer.since(start));
      }
      default -> named(lexer.word());
    };
  }

  private Group group(Group.Kind kind, char end) {
    int start = lexer.mark();
    lexer.skipToken();
    List<Operand> parts = listUpTo(end);
    return new Group(kind, parts, lexer.since(start));
  }

  private Operand named(String word) {
    if (Lexer.isDigit(word.charAt(0))) {
      return new Operand.Constant(word);
    }
    int selector = word.indexOf('.');
    Register register = scope.find(selector < 0 ? word : word.substring(0, selector));
    if (register == null) {
      return new Operand.Symbol(word);
    }
    return selector < 0 ? register : new Group(Group.Kind.EXPRESSION, List.of(register), word);
  }
}
