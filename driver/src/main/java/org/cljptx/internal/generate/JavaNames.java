package org.cljptx.internal.generate;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** One scope of a generated class, in which C's names become valid and distinct Java names. */
final class JavaNames {
  private static final Set<String> KEYWORDS =
      Set.of(
          """
          _ abstract assert boolean break byte case catch char class const continue default do double
          else enum extends false final finally float for goto if implements import instanceof int
          interface long native new null package private protected public return short static strictfp
          super switch synchronized this throw throws transient true try void volatile while yield
          """
              .split("\\s"));

  /** Neither a method nor a record's component may go by these. */
  static final List<String> OBJECT_METHODS =
      List.of("clone equals finalize getClass hashCode notify notifyAll toString wait".split(" "));

  private final Set<String> taken = new HashSet<>();

  JavaNames reserve(Collection<String> names) {
    taken.addAll(names);
    return this;
  }

  /** The name itself if it can be, and else with underscores after it. */
  String claim(String name) {
    String java = identifier(name);
    while (!taken.add(java)) {
      java += "_";
    }
    return java;
  }

  static String identifier(String name) {
    var java = new StringBuilder();
    name.codePoints().forEach(c -> java.appendCodePoint(isPart(c) ? c : '_'));
    if (java.isEmpty() || !Character.isJavaIdentifierStart(java.codePointAt(0))) {
      java.insert(0, '_');
    }
    return KEYWORDS.contains(java.toString()) ? java + "_" : java.toString();
  }

  /** {@code ray_hit} gives {@code RayHit}. A type names a file, so only ASCII is kept. */
  static String typeName(String name, String fallback) {
    var java = new StringBuilder();
    for (String word : name.split("[^A-Za-z0-9]+")) {
      if (!word.isEmpty()) {
        java.append(word.substring(0, 1).toUpperCase(Locale.ROOT)).append(word.substring(1));
      }
    }
    return java.isEmpty() ? fallback : identifier(java.toString());
  }

  /** Escapes all but ASCII, so that the encoding that javac assumes does not matter. */
  static String ascii(String source) {
    var escaped = new StringBuilder();
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      escaped.append(c <= '~' ? String.valueOf(c) : String.format(Locale.ROOT, "\\u%04x", (int) c));
    }
    return escaped.toString();
  }

  /** Text that can neither end a comment nor hold a tag or an escape. */
  static String comment(String text) {
    return text.replaceAll("[\\\\@{}<>&\\p{Cntrl}]|(?<=\\*)/", "_");
  }

  private static boolean isPart(int c) {
    return Character.isJavaIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
  }
}
