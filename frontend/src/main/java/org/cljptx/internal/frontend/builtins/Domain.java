package org.cljptx.internal.frontend.builtins;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.VectorType;

/** The named lists of types and widths that the table and the device library range over. */
public final class Domain {
  private Domain() {}

  /** The words that {@code word} stands for: just itself, unless it names a list. */
  public static List<String> expand(String word) {
    return switch (word) {
      case "integer" -> types(ScalarType.CHAR, ScalarType.ULONG);
      case "floating" -> types(ScalarType.HALF, ScalarType.DOUBLE);
      case "arithmetic" -> types(ScalarType.CHAR, ScalarType.DOUBLE);
      case "vector" -> widthsAfter(List.of());
      case "any" -> widthsAfter(List.of("1"));
      default -> List.of(word);
    };
  }

  private static List<String> types(ScalarType first, ScalarType last) {
    List<String> names = new ArrayList<>();
    for (ScalarType type : ScalarType.STANDARD) {
      if (!first.outranks(type) && !type.outranks(last)) {
        names.add(type.toString());
      }
    }
    return names;
  }

  private static List<String> widthsAfter(List<String> first) {
    List<String> widths = new ArrayList<>(first);
    for (int length : VectorType.LENGTHS) {
      widths.add(Integer.toString(length));
    }
    return widths;
  }
}
