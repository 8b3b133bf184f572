package org.cljptx.internal.backend.ptx;

import java.util.List;

/** The declaration of a variable, a parameter or some registers. */
public final class Variable extends Statement {
  private final List<String> qualifiers;
  private final String name;
  private final String extent;
  private final String initializer;

  Variable(String text, List<String> qualifiers, String name, String extent, String initializer) {
    super(text);
    this.qualifiers = qualifiers;
    this.name = name;
    this.extent = extent;
    this.initializer = initializer;
  }

  /** The words before the name: linkage, state space, alignment and type. */
  public List<String> qualifiers() {
    return qualifiers;
  }

  /** The first, if the statement declares several. */
  public String name() {
    return name;
  }

  /** {@code [4]} for an array, {@code <4>} for numbered registers, or else empty. */
  public String extent() {
    return extent;
  }

  /** The text after the equals sign, or else empty. */
  public String initializer() {
    return initializer;
  }
}
