package org.cljptx.test.library;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.cljptx.internal.frontend.builtins.Builtin;
import org.cljptx.internal.frontend.builtins.BuiltinTable;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.options.LanguageVersion;

/** Picks overloads to test: a seeded sample, which {@code -Dcljptx.library.scale=N} enlarges. */
final class Selection {
  static final int SCALE = Integer.getInteger("cljptx.library.scale", 1);

  private Selection() {}

  static List<Builtin> named(String pattern) {
    BuiltinTable table =
        new BuiltinTable(
            new LanguageOptions(LanguageVersion.CL_3_0, Set.of(), LanguageOptions.Purpose.GPU));
    return table.names().stream()
        .filter(name -> name.matches(pattern))
        .flatMap(name -> table.overloads(name).stream())
        .toList();
  }

  static List<Builtin> sample(List<Builtin> all, int count) {
    List<Builtin> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, new Random(1));
    return shuffled.subList(0, Math.min(count * SCALE, all.size()));
  }

  static List<List<Builtin>> batches(List<Builtin> all, int size) {
    List<List<Builtin>> batches = new ArrayList<>();
    for (int start = 0; start < all.size(); start += size) {
      batches.add(all.subList(start, Math.min(start + size, all.size())));
    }
    return batches;
  }
}
