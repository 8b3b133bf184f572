package org.cljptx.internal.frontend.builtins;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.options.LanguageVersion;

/** What a run of families in the table shares: the ranges of its letters, and its flags. */
record Section(
    List<Range> ranges,
    LanguageVersion since,
    boolean isConst,
    boolean isLanewise,
    boolean isNvvm,
    boolean isInternal,
    boolean yields) {

  /** Letters that vary together, and their choices, each written {@code a:b:...}. */
  record Range(String letters, List<String> choices) {}

  /** Reads the words that follow an {@code @}. */
  static Section parse(String header) {
    List<String> words = Words.split(header, ' ');
    List<Range> ranges = new ArrayList<>();
    for (String word : words) {
      int equals = word.indexOf('=');
      if (equals >= 0) {
        List<String> choices = new ArrayList<>();
        for (String choice : Words.split(word.substring(equals + 1), ',')) {
          choices.addAll(Domain.expand(choice));
        }
        ranges.add(new Range(word.substring(0, equals), choices));
      }
    }
    return new Section(
        ranges,
        words.contains("CL2.0") ? LanguageVersion.CL_2_0 : LanguageVersion.CL_1_0,
        words.contains("const"),
        words.contains("lanewise"),
        words.contains("nvvm"),
        words.contains("internal"),
        words.contains("yields"));
  }

  boolean isAvailable(LanguageOptions options) {
    return options.version().isAtLeast(since) && suits(options.purpose());
  }

  boolean suits(LanguageOptions.Purpose purpose) {
    return isInternal
        ? purpose == LanguageOptions.Purpose.LIBRARY
        : !isNvvm || purpose != LanguageOptions.Purpose.CPU;
  }
}
