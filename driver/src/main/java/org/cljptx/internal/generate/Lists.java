package org.cljptx.internal.generate;

import java.util.List;

/** Lays out the parameters and arguments of generated code. */
final class Lists {
  /** Leaves room for the indentation of a record's statements. */
  private static final int MOST_COLUMNS = 94;

  private static final String CONTINUATION = "\n    ";

  private Lists() {}

  /** {@code head(items)}: on one line, on two, or with a line for each item. */
  static String call(String head, List<String> items) {
    String joined = String.join(", ", items);
    if (head.length() + joined.length() + "();".length() <= MOST_COLUMNS) {
      return head + "(" + joined + ")";
    }
    boolean fitsALine = CONTINUATION.length() + joined.length() < MOST_COLUMNS;
    return head
        + "("
        + CONTINUATION
        + String.join(fitsALine ? ", " : "," + CONTINUATION, items)
        + ")";
  }

  /** Indents all lines that are not empty by one level. */
  static String indent(String lines) {
    return lines.replaceAll("(?m)^(?=.)", "  ");
  }
}
