package org.cljptx.internal.backend.ptx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Parses the statements of a function. Blocks stay flat: each brace is a statement. */
final class BodyParser {
  private final Lexer lexer;
  private final Map<String, Mnemonic> mnemonics;
  private final List<Statement> statements = new ArrayList<>();

  /** Inline PTX need not balance its braces, so it has a scope of its own to change. */
  private Scope inlineScope;

  private Scope scope;
  private int depth;
  private boolean replacesInline;

  BodyParser(Lexer lexer, Map<String, Mnemonic> mnemonics, Scope scope) {
    this.lexer = lexer;
    this.mnemonics = mnemonics;
    this.scope = scope;
    this.inlineScope = scope;
  }

  /** Parses what a rule wrote. */
  static List<Statement> parse(String ptx, Scope scope, boolean replacesInline) {
    var parser = new BodyParser(new Lexer(ptx), new HashMap<>(), scope);
    parser.replacesInline = replacesInline;
    while (parser.lexer.peek() != Lexer.END) {
      parser.next();
    }
    return parser.statements;
  }

  /** Parses up to the function's closing brace, which is the last statement. */
  List<Statement> body() {
    while (depth >= 0) {
      next();
    }
    return statements;
  }

  private void next() {
    String lead = lexer.lead();
    Statement statement = lexer.isInline() ? inlineStatement() : ownStatement();
    statement.lead = lead;
    statements.add(statement);
  }

  private Statement ownStatement() {
    char first = lexer.peek();
    if (first == '{' || first == '}') {
      depth += first == '{' ? 1 : -1;
      scope = scopeAfter(first, scope);
    }
    inlineScope = scope;
    return statement(scope);
  }

  private Statement inlineStatement() {
    int start = lexer.mark();
    inlineScope = scopeAfter(lexer.peek(), inlineScope);
    try {
      return statement(inlineScope);
    } catch (PtxSyntaxException e) {
      // It is for ptxas to judge.
      lexer.reset(start);
      List<Operand> registers = new OperandParser(lexer, inlineScope).registersOfUnknownStatement();
      return new PtxInstruction(
          lexer.since(start), null, Mnemonic.UNKNOWN, registers, true, inlineScope);
    }
  }

  private static Scope scopeAfter(char first, Scope before) {
    return first == '{' ? new Scope(before) : first == '}' ? before.outerOrSame() : before;
  }

  private Statement statement(Scope visible) {
    int start = lexer.mark();
    if (lexer.accept('{') || lexer.accept('}') || lexer.accept(';')) {
      return new Statement.Plain(lexer.since(start));
    }
    if (lexer.peek() == '.') {
      return Declarations.statement(lexer, visible);
    }
    var operands = new OperandParser(lexer, visible);
    Operand guard = lexer.accept('@') ? operands.term() : null;
    String word = lexer.word();
    if (guard == null && lexer.accept(':')) {
      return new Statement.Plain(lexer.since(start));
    }
    Mnemonic mnemonic = mnemonics.computeIfAbsent(word, Mnemonic::new);
    if (!mnemonic.isKnown()) {
      throw lexer.error("a known instruction");
    }
    List<Operand> list = operands.listUpTo(';');
    return new PtxInstruction(
        lexer.since(start), guard, mnemonic, list, replacesInline || lexer.isInline(), visible);
  }
}
