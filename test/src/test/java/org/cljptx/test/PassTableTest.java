package org.cljptx.test;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cljptx.internal.backend.GpuPasses;
import org.cljptx.internal.backend.pass.Row;
import org.junit.jupiter.api.Test;

class PassTableTest {
  /** A row of the docs' table, up to the start of its explanation. */
  private static final Pattern ROW =
      Pattern.compile("(?m)^\\| `\\S+` \\| \\d-\\d \\| \\w* \\|(?= [^|\\s])");

  @Test
  void theDocsExplainEveryRowInOrder() throws IOException {
    String docs =
        Files.readString(Path.of(System.getProperty("cljptx.root"), "docs", "optimizer.md"));
    assertEquals(
        GpuPasses.table().rows().stream()
            .map(PassTableTest::describe)
            .collect(Collectors.joining("\n")),
        ROW.matcher(docs).results().map(row -> row.group()).collect(Collectors.joining("\n")));
  }

  private static String describe(Row row) {
    return "| `%s` | %s | %s |".formatted(row.name(), row.level(), row.isRequired() ? "yes" : "");
  }
}
