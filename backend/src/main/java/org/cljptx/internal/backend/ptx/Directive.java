package org.cljptx.internal.backend.ptx;

import java.util.List;

/** A directive that declares nothing, such as {@code .target} or {@code .loc}. */
public final class Directive extends Statement {
  private final String name;
  private final List<String> arguments;

  Directive(String text, String name, List<String> arguments) {
    super(text);
    this.name = name;
    this.arguments = arguments;
  }

  /** With its dot. */
  public String name() {
    return name;
  }

  /** The tokens after the name, without commas. Strings keep their quotes and escapes. */
  public List<String> arguments() {
    return arguments;
  }
}
