package org.cljptx.internal.backend.workaround;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Replaces a PTX instruction, or a block on one line, with lines that mean the same, which may name
 * its groups.
 */
record Respelling(Pattern instruction, String replacement) {
  Respelling(String instruction, String... lines) {
    this(
        Pattern.compile("\n\t" + instruction + "(?:;|(?<=; \\}))"),
        "\n\t" + String.join("\n\t", lines));
  }

  static String applyAll(List<Respelling> rules, String ptx) {
    String result = ptx;
    for (Respelling rule : rules) {
      result = rule.instruction().matcher(result).replaceAll(rule.replacement());
    }
    return result;
  }
}
