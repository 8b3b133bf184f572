package org.cljptx.internal.program;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads JSON text into the values that {@link Json} holds. */
final class JsonParser {
  private static final int MOST_DEPTH = 256;
  private static final int CODE_UNIT_DIGITS = 4;
  private static final String ESCAPES = "\"\\/bfnrt";
  private static final String ESCAPED = "\"\\/\b\f\n\r\t";

  private final String text;
  private int position;

  private JsonParser(String text) {
    this.text = text;
  }

  static Json parse(String text) {
    var parser = new JsonParser(text);
    parser.expect('{');
    Json object = parser.object(0);
    parser.skipBlanks();
    if (parser.position < text.length()) {
      throw parser.expected("the end");
    }
    return object;
  }

  private @Nullable Object value(int depth) {
    if (depth > MOST_DEPTH) {
      throw expected("less nesting");
    } else if (accept('{')) {
      return object(depth);
    } else if (accept('[')) {
      return list(depth);
    }
    return accept('"') ? string() : literal();
  }

  private Json object(int depth) {
    var object = new Json();
    if (!accept('}')) {
      do {
        expect('"');
        String name = string();
        expect(':');
        object.with(name, value(depth + 1));
      } while (accept(','));
      expect('}');
    }
    return object;
  }

  private List<@Nullable Object> list(int depth) {
    List<@Nullable Object> list = new ArrayList<>();
    if (!accept(']')) {
      do {
        list.add(value(depth + 1));
      } while (accept(','));
      expect(']');
    }
    return list;
  }

  private String string() {
    var string = new StringBuilder();
    for (char c = next(); c != '"'; c = next()) {
      string.append(c == '\\' ? escaped() : c);
    }
    return string.toString();
  }

  private char escaped() {
    char c = next();
    if (c == 'u' && position + CODE_UNIT_DIGITS <= text.length()) {
      position += CODE_UNIT_DIGITS;
      return (char) HexFormat.fromHexDigits(text, position - CODE_UNIT_DIGITS, position);
    } else if (ESCAPES.indexOf(c) < 0) {
      throw expected("an escape");
    }
    return ESCAPED.charAt(ESCAPES.indexOf(c));
  }

  private @Nullable Object literal() {
    int start = position;
    while (position < text.length() && ",]} \t\r\n".indexOf(text.charAt(position)) < 0) {
      position++;
    }
    String word = text.substring(start, position);
    return switch (word) {
      case "null" -> null;
      case "true", "false" -> Boolean.valueOf(word);
      default -> number(word);
    };
  }

  private Number number(String word) {
    try {
      if (word.contains(".") || word.contains("e") || word.contains("E")) {
        return Double.valueOf(word);
      }
      return Long.valueOf(word);
    } catch (NumberFormatException e) {
      throw expected("a value");
    }
  }

  private char next() {
    if (position == text.length()) {
      throw expected("'\"'");
    }
    return text.charAt(position++);
  }

  private void skipBlanks() {
    while (position < text.length() && Character.isWhitespace(text.charAt(position))) {
      position++;
    }
  }

  private boolean accept(char c) {
    skipBlanks();
    boolean found = position < text.length() && text.charAt(position) == c;
    position += found ? 1 : 0;
    return found;
  }

  private void expect(char c) {
    if (!accept(c)) {
      throw expected("'" + c + "'");
    }
  }

  private IllegalArgumentException expected(String what) {
    return new IllegalArgumentException("expected " + what + " at character " + (position + 1));
  }
}
