package org.cljptx.internal.backend.ptx;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Parses the statements that start with a dot, inside functions and outside. */
final class Declarations {
  private static final Set<String> STATE_SPACES =
      Set.of(".reg", ".param", ".local", ".shared", ".const", ".global");
  private static final Set<String> ENDING_WITH_THE_LINE =
      Set.of(".version", ".target", ".address_size", ".file", ".loc");
  private static final Set<String> ENDING_WITH_A_SEMICOLON =
      Set.of(".pragma", ".alias", ".branchtargets", ".calltargets", ".callprototype");

  private Declarations() {}

  /** Registers go into the scope. */
  static Statement statement(Lexer lexer, Scope scope) {
    int start = lexer.mark();
    String name = lexer.word();
    boolean endsWithLine = ENDING_WITH_THE_LINE.contains(name);
    if (!endsWithLine && !ENDING_WITH_A_SEMICOLON.contains(name)) {
      lexer.reset(start);
      return variable(lexer, scope);
    }
    List<String> arguments = new ArrayList<>();
    while (endsWithLine ? lexer.continuesLine() : !lexer.accept(';')) {
      if (!lexer.accept(',')) {
        arguments.add(lexer.token());
      }
    }
    return new Directive(lexer.since(start), name, arguments);
  }

  static Variable parameter(Lexer lexer) {
    int start = lexer.mark();
    List<String> qualifiers = qualifiers(lexer);
    String name = lexer.word();
    String extent = extent(lexer);
    return new Variable(lexer.since(start), qualifiers, name, extent, "");
  }

  private static Variable variable(Lexer lexer, Scope scope) {
    int start = lexer.mark();
    List<String> qualifiers = qualifiers(lexer);
    List<String> names = new ArrayList<>();
    List<String> extents = new ArrayList<>();
    do {
      names.add(lexer.word());
      extents.add(extent(lexer));
    } while (lexer.accept(','));
    String initializer = lexer.accept('=') ? initializer(lexer) : "";
    lexer.expect(';');
    var variable =
        new Variable(lexer.since(start), qualifiers, names.get(0), extents.get(0), initializer);
    if (qualifiers.contains(".reg")) {
      for (int i = 0; i < names.size(); i++) {
        scope.declare(names.get(i), extents.get(i).startsWith("<"), variable, lexer.isInline());
      }
    }
    return variable;
  }

  private static List<String> qualifiers(Lexer lexer) {
    List<String> qualifiers = new ArrayList<>();
    boolean hasStateSpace = false;
    while (lexer.peek() == '.') {
      int start = lexer.mark();
      String word = lexer.word();
      hasStateSpace |= STATE_SPACES.contains(word);
      if (word.equals(".align")) {
        lexer.word();
      } else if (word.equals(".attribute")) {
        lexer.expect('(');
        lexer.word();
        lexer.expect(')');
      }
      qualifiers.add(lexer.since(start));
    }
    if (!hasStateSpace) {
      throw lexer.error("a known directive");
    }
    return qualifiers;
  }

  private static String extent(Lexer lexer) {
    int start = lexer.mark();
    if (lexer.accept('<')) {
      lexer.word();
      lexer.expect('>');
      return lexer.since(start);
    }
    String extent = "";
    while (lexer.accept('[')) {
      if (lexer.atWord()) {
        lexer.word();
      }
      lexer.expect(']');
      extent = lexer.since(start);
    }
    return extent;
  }

  /** A table may have millions of elements, so they are not kept apart. */
  private static String initializer(Lexer lexer) {
    int start = lexer.mark();
    lexer.skipToken();
    lexer.skipTo(';');
    return lexer.since(start);
  }
}
