package org.cljptx.internal.frontend.diag;

/**
 * The data of a catalogue entry.
 *
 * @param flag a warning's name in {@code -W} options; empty for errors and notes
 * @param text the message, in which {@code {0}} to {@code {9}} stand for arguments
 */
public record Template(Severity severity, String flag, Standing standing, String text) {
  /** When a warning is given, and when {@code -Werror} makes it an error. */
  public enum Standing {
    /** On by default, as in NVIDIA's compiler. */
    STANDARD,
    /**
     * On by default, though NVIDIA's compiler may not give it. Hosts build with {@code -Werror}, so
     * that flag spares it unless it was asked for.
     */
    ADVISORY,
    /** Needs {@code -Wall} or its name. */
    OPTIONAL
  }

  public static Template error(String text) {
    return new Template(Severity.ERROR, "", Standing.STANDARD, text);
  }

  public static Template warning(String flag, String text) {
    return new Template(Severity.WARNING, flag, Standing.STANDARD, text);
  }

  public static Template advisoryWarning(String flag, String text) {
    return new Template(Severity.WARNING, flag, Standing.ADVISORY, text);
  }

  public static Template optionalWarning(String flag, String text) {
    return new Template(Severity.WARNING, flag, Standing.OPTIONAL, text);
  }

  /** The flag is a topic of {@code --explain}. */
  public static Template remark(String flag, String text) {
    return new Template(Severity.REMARK, flag, Standing.STANDARD, text);
  }

  public static Template note(String text) {
    return new Template(Severity.NOTE, "", Standing.STANDARD, text);
  }

  /** Fills in the arguments by {@code toString}. Quotes and other braces are plain text. */
  String format(Object... arguments) {
    StringBuilder message = new StringBuilder();
    int index = 0;
    while (index < text.length()) {
      if (isPlaceholder(index)) {
        message.append(shorten(String.valueOf(arguments[text.charAt(index + 1) - '0'])));
        index += "{0}".length();
      } else {
        message.append(text.charAt(index++));
      }
    }
    return message.toString();
  }

  private boolean isPlaceholder(int index) {
    return text.charAt(index) == '{'
        && text.startsWith("}", index + 2)
        && Character.isDigit(text.charAt(index + 1));
  }

  private static String shorten(String argument) {
    int longest = 1_000;
    return argument.length() <= longest ? argument : argument.substring(0, longest) + "...";
  }
}
