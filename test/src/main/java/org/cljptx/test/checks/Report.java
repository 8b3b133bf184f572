package org.cljptx.test.checks;

import java.util.Set;
import java.util.stream.Collectors;

/** What one tool said of one launch. */
record Report(Set<Finding> findings, String text) {
  boolean isClean() {
    return findings.isEmpty();
  }

  /** Enough to see the first finding. */
  String excerpt() {
    return text.lines()
        .filter(line -> !line.isBlank())
        .limit(8)
        .collect(Collectors.joining("\n"))
        .indent(4);
  }
}
