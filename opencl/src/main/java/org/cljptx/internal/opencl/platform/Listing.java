package org.cljptx.internal.opencl.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cljptx.internal.opencl.build.Unit;

/** The lines of some texts, under the names and numbers that their line directives give them. */
final class Listing {
  private static final Pattern DIRECTIVE =
      Pattern.compile("\\s*#\\s*(?:line\\s+)?(\\d{1,9})\\b\\s*(?:\"(.*)\")?.*");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"])");

  private record Text(String file, String contents) {}

  private final List<Text> texts;

  private Listing(List<Text> texts) {
    this.texts = texts;
  }

  static Listing of(String file, String contents) {
    return new Listing(List.of(new Text(file, contents)));
  }

  static Listing of(List<Unit> units) {
    List<Text> texts = new ArrayList<>();
    for (Unit unit : units) {
      texts.add(new Text("", new String(unit.source(), UTF_8)));
      unit.headers()
          .forEach(
              (name, contents) -> {
                texts.add(new Text(Unit.EMBEDDED + "/" + name, contents));
                texts.add(new Text(name, contents));
              });
    }
    return new Listing(texts);
  }

  /** All the different lines that have this place; directives can give it to several. */
  List<String> linesAt(String file, int number) {
    return texts.stream().flatMap(text -> find(text, file, number).stream()).distinct().toList();
  }

  private static List<String> find(Text text, String wantedFile, int wantedNumber) {
    List<String> found = new ArrayList<>();
    String file = text.file;
    int number = 1;
    for (String line : text.contents.lines().toList()) {
      Matcher directive = DIRECTIVE.matcher(line);
      if (directive.matches()) {
        number = Integer.parseInt(directive.group(1));
        file = Optional.ofNullable(directive.group(2)).map(Listing::unescape).orElse(file);
      } else if (number++ == wantedNumber && file.equals(wantedFile)) {
        found.add(line);
      }
    }
    return found;
  }

  private static String unescape(String literal) {
    return ESCAPE.matcher(literal).replaceAll("$1");
  }
}
