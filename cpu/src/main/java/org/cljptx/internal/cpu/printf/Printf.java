package org.cljptx.internal.cpu.printf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Formats one call. Text is held as Latin-1, so that bytes pass through unchanged. */
public final class Printf {
  /** The arguments of a call, the format first. */
  public interface Arguments {
    /** The elements of the next argument: sign-extended {@code Long}s, or {@code Double}s. */
    List<Number> next();

    byte[] string(long pointer);
  }

  /** A call whose format and arguments disagree. */
  public static final class BadCall extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadCall(String message) {
      super(message);
    }
  }

  private static final Pattern CONVERSION =
      Pattern.compile(
          "%(?<flags>[-+ #0]*)(?<width>\\*|\\d{1,6})?(?:\\.(?<precision>\\*|\\d{0,6}))?"
              + "(?:v(?<vector>\\d{1,2}))?(?<length>hh|hl|ll|[hlztjL])?(?<letter>.?)",
          Pattern.DOTALL);

  private static final int MAX_FIELD = 999_999;

  private final Arguments arguments;

  private Printf(Arguments arguments) {
    this.arguments = arguments;
  }

  public static byte[] format(Arguments arguments) {
    Printf printf = new Printf(arguments);
    Matcher matcher = CONVERSION.matcher(printf.string(arguments.next().get(0)));
    return matcher
        .replaceAll(match -> Matcher.quoteReplacement(printf.convert(matcher)))
        .getBytes(ISO_8859_1);
  }

  private String convert(Matcher match) {
    String letter = match.group("letter");
    if (letter.equals("%")) {
      return "%";
    }
    if (letter.isEmpty() || !"diouxXfFeEgGaAcsp".contains(letter)) {
      throw new BadCall("invalid conversion '" + match.group() + "'");
    }
    int width = field(match.group("width"), 0);
    Conversion conversion =
        new Conversion(
            match.group("flags") + (width < 0 ? "-" : ""),
            Math.abs(width),
            field(match.group("precision"), Conversion.NO_PRECISION),
            letter.charAt(0));
    List<Number> elements = arguments.next();
    int count = field(match.group("vector"), 1);
    boolean floating = "fFeEgGaA".contains(letter);
    if (count != elements.size() || floating != elements.get(0) instanceof Double) {
      throw new BadCall("'" + match.group() + "' does not match its argument");
    }
    StringJoiner text = new StringJoiner(",");
    for (Number element : elements) {
      text.add(
          switch (conversion.letter()) {
            case 'c' -> conversion.text(String.valueOf((char) (element.intValue() & 0xff)));
            case 's' -> conversion.string(string(element));
            case 'p' -> conversion.text("0x" + Long.toHexString(element.longValue()));
            default ->
                floating
                    ? conversion.floating(element.doubleValue())
                    : conversion.integer(element.longValue(), bits(match.group("length")));
          });
    }
    return text.toString();
  }

  private int field(@Nullable String text, int absent) {
    if (text == null) {
      return absent;
    }
    if (text.equals("*")) {
      return Math.max(-MAX_FIELD, Math.min(arguments.next().get(0).intValue(), MAX_FIELD));
    }
    return text.isEmpty() ? 0 : Integer.parseInt(text);
  }

  private String string(Number pointer) {
    return new String(arguments.string(pointer.longValue()), ISO_8859_1);
  }

  private static int bits(@Nullable String length) {
    return switch (length == null ? "hl" : length) {
      case "hh" -> Byte.SIZE;
      case "h" -> Short.SIZE;
      case "hl" -> Integer.SIZE;
      default -> Long.SIZE;
    };
  }
}
