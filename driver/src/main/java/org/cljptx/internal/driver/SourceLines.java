package org.cljptx.internal.driver;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.cljptx.internal.frontend.source.Inclusion;
import org.cljptx.internal.frontend.source.Position;
import org.cljptx.internal.frontend.source.SourceFile;
import org.cljptx.internal.frontend.source.SourceManager;
import org.cljptx.internal.llvm.DebugPosition;

/**
 * Finds the source's text by the files and lines of debug information, which follow {@code #line}.
 */
public final class SourceLines {
  private record Name(String file, int line) {}

  private record Line(int location, String text) {}

  private final Map<Name, Line> lines = new HashMap<>();

  public SourceLines(SourceManager sources) {
    for (Inclusion inclusion : sources.inclusions()) {
      SourceFile file = inclusion.file();
      for (int line = 1; line <= file.lineAt(file.text().length()); line++) {
        int location = inclusion.base() + file.lineStart(line);
        Position position = sources.position(location);
        // A line that #line has numbered wins over the directive that precedes it.
        lines.put(
            new Name(position.file(), position.line()),
            new Line(location, file.text().substring(file.lineStart(line), file.lineEnd(line))));
      }
    }
  }

  /** The front end's location, or 0 if the file is not among the sources. */
  public int locationOf(DebugPosition position) {
    return find(position)
        .map(
            line ->
                line.location + Math.min(Math.max(0, position.column() - 1), line.text.length()))
        .orElse(0);
  }

  Optional<String> textAt(DebugPosition position) {
    return find(position).map(Line::text);
  }

  private Optional<Line> find(DebugPosition position) {
    return Optional.ofNullable(lines.get(new Name(position.file(), position.line())));
  }
}
