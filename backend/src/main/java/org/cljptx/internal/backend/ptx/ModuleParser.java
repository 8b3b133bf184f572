package org.cljptx.internal.backend.ptx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Parses what stands outside the bodies of functions. */
final class ModuleParser {
  private static final Set<String> LINKAGES = Set.of(".visible", ".extern", ".weak", ".common");

  /** These may follow a function's parameters, each with a list of numbers or none. */
  private static final Set<String> TUNING =
      Set.of(
          ".reqntid",
          ".maxntid",
          ".minnctapersm",
          ".maxnreg",
          ".noreturn",
          ".explicitcluster",
          ".reqnctapercluster",
          ".maxclusterrank");

  private final Lexer lexer;
  private final Map<String, Mnemonic> mnemonics = new HashMap<>();

  private ModuleParser(String ptx) {
    lexer = new Lexer(ptx);
  }

  static List<Statement> parse(String ptx) {
    return new ModuleParser(ptx).statements();
  }

  private List<Statement> statements() {
    List<Statement> statements = new ArrayList<>();
    String lead = lexer.lead();
    for (; lexer.peek() != Lexer.END; lead = lexer.lead()) {
      add(lead, statement(), statements);
    }
    if (!lead.isEmpty()) {
      add(lead, new Statement.Plain(""), statements);
    }
    return statements;
  }

  private Statement statement() {
    int start = lexer.mark();
    if (lexer.isInline()) {
      lexer.skipTo(Lexer.END);
      return new Statement.Plain(lexer.since(start));
    }
    String word = lexer.word();
    switch (LINKAGES.contains(word) ? lexer.word() : word) {
      case ".entry", ".func" -> {
        return function(start);
      }
      case ".section", ".metadata_section" -> {
        lexer.skipTo('{');
        skipBraces();
        return new Statement.Plain(lexer.since(start));
      }
      default -> {
        lexer.reset(start);
        return Declarations.statement(lexer, new Scope(null));
      }
    }
  }

  private void skipBraces() {
    lexer.expect('{');
    while (!lexer.accept('}')) {
      if (lexer.peek() == '{') {
        skipBraces();
      } else {
        lexer.skipToken();
      }
    }
  }

  private PtxFunction function(int start) {
    if (lexer.peek() == '(') {
      parameters();
    }
    String name = lexer.word();
    String head = lexer.since(start);
    List<Statement> signature = parameters();
    while (lexer.peek() == '.') {
      add(lexer.lead(), tuning(), signature);
    }
    var scope = new Scope(null);
    if (lexer.peek() == ';') {
      punctuation(';', signature);
      return new PtxFunction(head, name, signature, scope, List.of());
    }
    punctuation('{', signature);
    return new PtxFunction(
        head, name, signature, scope, new BodyParser(lexer, mnemonics, scope).body());
  }

  private List<Statement> parameters() {
    List<Statement> list = new ArrayList<>();
    punctuation('(', list);
    while (lexer.peek() != ')') {
      if (list.size() > 1) {
        punctuation(',', list);
      }
      add(lexer.lead(), Declarations.parameter(lexer), list);
    }
    punctuation(')', list);
    return list;
  }

  private Directive tuning() {
    int start = lexer.mark();
    String name = lexer.word();
    if (!TUNING.contains(name)) {
      throw lexer.error("a known directive");
    }
    List<String> numbers = new ArrayList<>();
    while (Lexer.isDigit(lexer.peek()) || lexer.accept(',')) {
      numbers.add(lexer.word());
    }
    return new Directive(lexer.since(start), name, numbers);
  }

  private void punctuation(char expected, List<Statement> list) {
    String lead = lexer.lead();
    lexer.expect(expected);
    add(lead, new Statement.Plain(String.valueOf(expected)), list);
  }

  private static void add(String lead, Statement statement, List<Statement> list) {
    statement.lead = lead;
    list.add(statement);
  }
}
