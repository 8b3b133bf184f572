package org.cljptx.internal.cpu.check;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.cljptx.internal.cpu.check.race.CopyArguments;
import org.cljptx.internal.cpu.check.race.RaceChecker;
import org.cljptx.internal.cpu.check.unset.UninitializedValues;
import org.cljptx.runtime.Check;

/** The table of plug-ins. */
public final class Checkers {
  private Checkers() {}

  /** New checkers for one program. */
  public static List<Checker> of(Set<Check> checks, boolean survivesOverruns) {
    Stream<Checker> basic =
        survivesOverruns ? Stream.of(new Progress(), new Overruns()) : Stream.of(new Progress());
    return Stream.concat(basic, checks.stream().sorted().flatMap(Checkers::of)).toList();
  }

  private static Stream<Checker> of(Check check) {
    return switch (check) {
      // Bounds are checked by the lowering itself, as it gives each access its real address.
      case MEMORY -> Stream.empty();

      case RACES -> Stream.of(new CopyArguments(), new RaceChecker());

      case UNINITIALIZED -> Stream.of(new UninitializedValues());
      case INDICES -> Stream.of(new Subscripts(), new SampledPositions());
      case DIVISION -> Stream.of(new Divisors());
      case LOCAL_MEMORY -> Stream.of(new LocalMemorySize());
    };
  }
}
