package org.cljptx.internal.driver;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cljptx.internal.llvm.DebugPosition;
import org.cljptx.program.PtxProgram;

/** Relates the lines of PTX to the source, by its {@code .loc} and {@code .file} directives. */
public final class PtxLines {
  private static final Pattern LOC = Pattern.compile("\\t\\.loc\\t(\\d+) (\\d+) (\\d+).*");
  private static final Pattern FILE = Pattern.compile("(?m)^\\s*\\.file\\s+(\\d+) \"(.*)\"");
  private static final Pattern ESCAPE = Pattern.compile("\\\\([0-7]{3}|.)");

  private final List<String> lines;
  private final Map<String, String> filesByNumber = new HashMap<>();

  public PtxLines(String ptx) {
    lines = List.of(ptx.split("\n", -1));
    FILE.matcher(ptx)
        .results()
        .forEach(file -> filesByNumber.put(file.group(1), unescape(file.group(2))));
  }

  /** Where the instruction at a line, counted from 1, came from; empty outside functions. */
  public Optional<DebugPosition> origin(int line) {
    for (int i = Math.min(line, lines.size()) - 1;
        i >= 0 && !lines.get(i).contains("// -- End function");
        i--) {
      Optional<DebugPosition> position = positionIn(lines.get(i));
      if (position.isPresent()) {
        return position;
      }
    }
    return Optional.empty();
  }

  /** Quotes a line of the source wherever the code moves on to it. */
  public static PtxProgram withSource(PtxProgram program, SourceLines source) {
    var ptx = new PtxLines(program.ptx());
    List<String> quoted = new ArrayList<>();
    String last = "";
    for (String line : ptx.lines) {
      String quote = ptx.positionIn(line).flatMap(position -> quote(position, source)).orElse(last);
      if (!quote.equals(last)) {
        quoted.add(quote);
        last = quote;
      }
      quoted.add(line);
    }
    return new PtxProgram(
        String.join("\n", quoted), program.abi(), program.architecture(), program.kernels());
  }

  /** ptxas takes only ASCII, even in comments. */
  private static Optional<String> quote(DebugPosition position, SourceLines source) {
    return source
        .textAt(position)
        .map(text -> "// " + position.file() + ":" + position.line() + ": " + text.strip())
        .map(comment -> comment.replace('\t', ' ').replaceAll("[^ -~]", "?"));
  }

  private Optional<DebugPosition> positionIn(String line) {
    Matcher loc = LOC.matcher(line);
    if (!loc.matches() || loc.group(2).equals("0")) {
      return Optional.empty();
    }
    return Optional.ofNullable(filesByNumber.get(loc.group(1)))
        .map(
            file ->
                new DebugPosition(
                    file, Integer.parseInt(loc.group(2)), Integer.parseInt(loc.group(3))));
  }

  /** The escapes stand for the bytes of UTF-8. */
  private static String unescape(String path) {
    String bytes =
        ESCAPE
            .matcher(path)
            .replaceAll(
                escape -> {
                  String code = escape.group(1);
                  return Matcher.quoteReplacement(
                      code.length() == 1 ? code : Character.toString(Integer.parseInt(code, 8)));
                });
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }
}
