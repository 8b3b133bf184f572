package org.cljptx.internal.link.abi;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.cljptx.internal.program.TypeNames;
import org.cljptx.program.ElementType;
import org.cljptx.program.StructType;
import org.cljptx.program.StructType.Member;

/** Reads a struct's layout from {@code kernel_arg_members}, as the front end spells it. */
final class StructReader {
  private static final int MOST_DEPTH = 32;

  private final Iterator<String> words;

  private StructReader(String text) {
    words = List.of(text.split(" ")).iterator();
  }

  /** The IR may be foreign or damaged, and then only the size is known. */
  static ElementType read(String text, long size) {
    try {
      var reader = new StructReader(text);
      ElementType type = reader.type(reader.words.next(), 0);
      return type.struct().isPresent() && type.size() == size ? type : ElementType.opaque(size);
    } catch (IllegalArgumentException | ArithmeticException | NoSuchElementException damaged) {
      return ElementType.opaque(size);
    }
  }

  private ElementType type(String word, int depth) {
    if (word.startsWith("?")) {
      return ElementType.opaque(number(word.substring(1)));
    } else if (!word.startsWith("{") || depth == MOST_DEPTH) {
      return TypeNames.parse(word).orElseThrow();
    }
    long size = number(words.next());
    List<Member> members = new ArrayList<>();
    for (String name = words.next(); !name.equals("}"); name = words.next()) {
      members.add(member(name, depth + 1));
    }
    return ElementType.of(new StructType(word.substring(1), members), size);
  }

  private Member member(String name, int depth) {
    long offset = number(words.next());
    List<Long> dimensions = new ArrayList<>();
    String word = words.next();
    for (; word.startsWith("["); word = words.next()) {
      dimensions.add(number(word.substring(1)));
    }
    return new Member(name, offset, type(word, depth), dimensions);
  }

  private static long number(String digits) {
    long number = Long.parseLong(digits);
    if (number < 0) {
      throw new NumberFormatException(digits);
    }
    return number;
  }
}
