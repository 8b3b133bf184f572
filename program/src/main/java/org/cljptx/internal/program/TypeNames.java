package org.cljptx.internal.program;

import java.util.List;
import java.util.Optional;
import org.cljptx.program.ElementType;
import org.cljptx.program.ScalarType;

/** The names of OpenCL C's scalars and vectors, such as {@code float3}. */
public final class TypeNames {
  private static final List<String> WIDTHS = List.of("", "2", "3", "4", "8", "16");

  private TypeNames() {}

  public static Optional<ElementType> parse(String name) {
    for (ScalarType scalar : ScalarType.values()) {
      if (name.startsWith(scalar.toString())) {
        String width = name.substring(scalar.toString().length());
        if (WIDTHS.contains(width)) {
          return Optional.of(ElementType.of(scalar, width.isEmpty() ? 1 : Integer.parseInt(width)));
        }
      }
    }
    return Optional.empty();
  }

  public static String of(ScalarType scalar, int width) {
    return width == 1 ? scalar.toString() : scalar.toString() + width;
  }
}
