package org.cljptx.internal.driver;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.driver.Flag.Form;
import org.cljptx.internal.frontend.diag.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * A flag with its value, or a word that is no known flag.
 *
 * <p>picocli does not parse these: clang's spellings ({@code -Wno-x}, {@code -includeFILE}, {@code
 * -cl-…} beside {@code -c}) do not fit its model, and every compile would pay for its start-up.
 *
 * @param value the flag's value, "" if it has none; or the word itself
 * @param words the one or two words that this was read from
 */
public record Argument(@Nullable Flag flag, String value, List<String> words) {
  /** Groups words into arguments. Of several flags that fit a word, the longest wins. */
  public static List<Argument> parse(List<String> words, List<? extends Flag> table) {
    List<Argument> arguments = new ArrayList<>();
    int index = 0;
    while (index < words.size()) {
      Argument argument = first(words.subList(index, words.size()), table);
      arguments.add(argument);
      index += argument.words.size();
    }
    return arguments;
  }

  /** Reads the argument that the words start with. */
  public static Argument first(List<String> words, List<? extends Flag> table) {
    String word = words.get(0);
    Flag found = null;
    int nameLength = 0;
    for (Flag flag : table) {
      for (String name : flag.syntax().names()) {
        if (name.length() > nameLength && fits(word, name, flag.syntax().form())) {
          found = flag;
          nameLength = name.length();
        }
      }
    }
    if (found == null) {
      return new Argument(null, word, List.of(word));
    }
    Form form = found.syntax().form();
    if (word.length() > nameLength) {
      boolean joined = form == Form.JOINED || form == Form.JOINED_OR_SEPARATE;
      return new Argument(
          found, word.substring(joined ? nameLength : nameLength + 1), List.of(word));
    }
    if (form != Form.ASSIGNED && form != Form.JOINED_OR_SEPARATE) {
      return new Argument(found, "", List.of(word));
    }
    if (words.size() == 1) {
      throw new UsageException("'" + word + "' needs a value: " + found.syntax().usage());
    }
    return new Argument(found, words.get(1), List.of(word, words.get(1)));
  }

  private static boolean fits(String word, String name, Form form) {
    return word.startsWith(name)
        && switch (form) {
          case SWITCH -> word.length() == name.length();
          case JOINED, JOINED_OR_SEPARATE -> true;
          case ASSIGNED, OPTIONAL ->
              word.length() == name.length() || word.charAt(name.length()) == '=';
        };
  }

  /** Returns the complaint about a word that is in no table, naming the nearest flag. */
  public UsageException unknown(List<? extends Flag> table) {
    List<String> names = table.stream().flatMap(known -> known.syntax().names().stream()).toList();
    String hint =
        Spelling.closest(value.split("=", 2)[0], names)
            .map(name -> "; did you mean '" + name + "'?")
            .orElse("");
    return new UsageException("unknown option '" + value + "'" + hint);
  }

  /** Returns the complaint about a value that is not what the flag takes. */
  public UsageException invalid(String expected) {
    return new UsageException(
        "invalid value in '" + String.join(" ", words) + "': expected " + expected);
  }

  /** Returns the value as a number in a range. */
  public int number(int least, int greatest) {
    if (value.matches("[0-9]{1,9}")) {
      int number = Integer.parseInt(value);
      if (number >= least && number <= greatest) {
        return number;
      }
    }
    throw invalid("a number from " + least + " to " + greatest);
  }
}
