package org.cljptx.internal.backend.ptx;

import java.util.List;

/** A piece of PTX. It keeps its text, so that what no rule touches is printed as it was read. */
abstract sealed class Statement
    permits Directive, PtxFunction, PtxInstruction, Variable, Statement.Plain {
  private final String text;

  /** The white space and comments before the text. */
  String lead = "";

  Statement(String text) {
    this.text = text;
  }

  void print(StringBuilder out) {
    out.append(lead).append(text);
  }

  /** Puts statements into a list in place of this one, behind its comments. */
  final void giveWayTo(List<? extends Statement> replacement, List<Statement> list) {
    Statement first = replacement.isEmpty() ? new Plain("") : replacement.get(0);
    first.lead = lead;
    list.addAll(replacement.isEmpty() ? List.of(first) : replacement);
  }

  @Override
  public final String toString() {
    return text;
  }

  /** What has no parts that a rule asks for: a label, a brace, or a section of data. */
  static final class Plain extends Statement {
    Plain(String text) {
      super(text);
    }
  }
}
