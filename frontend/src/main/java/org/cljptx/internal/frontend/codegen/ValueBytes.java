package org.cljptx.internal.frontend.codegen;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.Field;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.internal.frontend.types.VectorType;

/**
 * The bytes that a fully assigned object must have set: all but padding, and of a union only those
 * that every member sets.
 */
final class ValueBytes {
  record Run(long start, long end) {}

  /** Later elements of an array with padding are left out, so that the list stays short. */
  private static final int MOST_RUNS = 1024;

  private ValueBytes() {}

  static List<Run> of(Type type) {
    List<Run> runs = new ArrayList<>();
    if (type instanceof RecordType record && record.isUnion()) {
      return record.fields().stream()
          .map(field -> of(field.type().type()))
          .reduce(ValueBytes::common)
          .orElse(runs);
    } else if (type instanceof RecordType record) {
      for (Field field : record.fields()) {
        append(runs, of(field.type().type()), field.offset());
      }
    } else if (type instanceof ArrayType array) {
      long step = array.element().type().size();
      List<Run> element = of(array.element().type());
      if (element.equals(List.of(new Run(0, step)))) {
        return List.of(new Run(0, array.size()));
      }
      for (long at = 0; at < array.size() && runs.size() < MOST_RUNS; at += step) {
        append(runs, element, at);
      }
    } else if (type instanceof VectorType vector) {
      runs.add(new Run(0, vector.length() * vector.element().size()));
    } else {
      runs.add(new Run(0, type.size()));
    }
    return runs;
  }

  private static void append(List<Run> runs, List<Run> part, long offset) {
    for (Run run : part) {
      long start = offset + run.start();
      if (!runs.isEmpty() && runs.get(runs.size() - 1).end() == start) {
        start = runs.remove(runs.size() - 1).start();
      }
      runs.add(new Run(start, offset + run.end()));
    }
  }

  private static List<Run> common(List<Run> first, List<Run> second) {
    return first.stream()
        .flatMap(
            a ->
                second.stream()
                    .map(b -> new Run(Math.max(a.start(), b.start()), Math.min(a.end(), b.end()))))
        .filter(run -> run.start() < run.end())
        .toList();
  }
}
