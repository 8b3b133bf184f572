package org.cljptx.internal.service;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Finds the macros that make a compilation unrepeatable. */
final class ClockMacros {
  private static final List<String> NAMES = List.of("__DATE__", "__TIME");

  private ClockMacros() {}

  /**
   * Tells whether a source may use one.
   *
   * @param given flags, and headers in memory
   * @param lookups the headers on disk
   */
  static boolean occurIn(
      byte[] source, Collection<String> given, Collection<Optional<String>> lookups) {
    List<String> texts = new ArrayList<>(given);
    texts.add(new String(source, ISO_8859_1));
    lookups.forEach(text -> text.ifPresent(texts::add));
    return texts.stream().anyMatch(text -> NAMES.stream().anyMatch(text::contains));
  }
}
