package org.cljptx.internal.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a string of flags at white space. Quotes group words. */
public final class Words {
  private static final Pattern CHARACTER_CONSTANT =
      Pattern.compile("'(?:[^'\\\\]|\\\\(?:x\\p{XDigit}+|[0-7]{1,3}|.))'");

  private final String text;
  private final boolean holdsC;
  private int index;

  private Words(String text, boolean holdsC) {
    this.text = text;
    this.holdsC = holdsC;
  }

  /** Splits a response file, where a backslash protects the next character. */
  public static List<String> split(String text) {
    return new Words(text, /* holdsC= */ false).all();
  }

  /**
   * Splits the options of {@code clBuildProgram}, whose macros are C. A character constant keeps
   * its quotes, and a backslash stays unless it protects a quote, a blank or another backslash.
   */
  public static List<String> splitBuildOptions(String text) {
    return new Words(text, /* holdsC= */ true).all();
  }

  private List<String> all() {
    List<String> words = new ArrayList<>();
    while (index < text.length()) {
      if (Character.isWhitespace(text.charAt(index))) {
        index++;
      } else {
        words.add(word());
      }
    }
    return words;
  }

  private String word() {
    var word = new StringBuilder();
    while (index < text.length() && !Character.isWhitespace(text.charAt(index))) {
      char c = text.charAt(index);
      if (c == '\'' && holdsC && word.indexOf("=") >= 0 && takesCharacterConstant(word)) {
        continue;
      }
      if (c == '"' || c == '\'') {
        takeQuoted(word);
      } else {
        takeCharacter(word);
      }
    }
    return word.toString();
  }

  private boolean takesCharacterConstant(StringBuilder word) {
    Matcher constant = CHARACTER_CONSTANT.matcher(text).region(index, text.length());
    if (!constant.lookingAt()) {
      return false;
    }
    word.append(constant.group());
    index = constant.end();
    return true;
  }

  private void takeQuoted(StringBuilder word) {
    char quote = text.charAt(index++);
    while (index < text.length() && text.charAt(index) != quote) {
      if (quote == '"') {
        takeCharacter(word);
      } else {
        word.append(text.charAt(index++));
      }
    }
    if (index++ == text.length()) {
      throw new UsageException("missing closing " + quote + " in the options");
    }
  }

  private void takeCharacter(StringBuilder word) {
    char c = text.charAt(index++);
    boolean protects =
        c == '\\'
            && index < text.length()
            && (!holdsC || "\"'\\ ".indexOf(text.charAt(index)) >= 0);
    word.append(protects ? text.charAt(index++) : c);
  }
}
