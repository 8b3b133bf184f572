package org.cljptx.internal.frontend.diag;

/** How grave a diagnostic is. */
public enum Severity {
  ERROR("error"),
  WARNING("warning"),
  REMARK("remark"),
  NOTE("note");

  private final String label;

  Severity(String label) {
    this.label = label;
  }

  /** Returns the word that messages use. */
  public String label() {
    return label;
  }
}
