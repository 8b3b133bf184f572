package org.cljptx.test.differential;

import java.util.stream.Collectors;

/**
 * What came of a program.
 *
 * @param text a digest of its buffers, or why it failed
 */
record Outcome(Stage stage, String text) {
  enum Stage {
    NOT_BUILT,
    FAULTED,
    VARIANT_DIFFERS,
    FINISHED
  }

  @Override
  public String toString() {
    return stage == Stage.FINISHED
        ? text
        : stage + ": " + text.lines().limit(6).collect(Collectors.joining(" | "));
  }
}
