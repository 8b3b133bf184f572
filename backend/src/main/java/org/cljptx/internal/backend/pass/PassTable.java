package org.cljptx.internal.backend.pass;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Passes in the order in which they run. A table that breaks its rows' rules cannot be made.
 *
 * @param optimization leads from the linked module to the IR that a compilation can write
 * @param emission leads from there to PTX
 */
public record PassTable(List<Row> optimization, List<Row> emission) {
  public PassTable {
    Map<String, Row> earlier = new HashMap<>();
    Map<String, Boolean> requiredPasses = new HashMap<>();
    for (Row row : join(optimization, emission)) {
      for (String other : row.follows()) {
        check(earlier.containsKey(other), row, "must follow", other);
      }
      for (String trigger : row.triggers()) {
        Row other = earlier.get(trigger);
        check(other != null, row, "must follow", trigger);
        check(
            row.pass() instanceof FunctionPass
                && requireNonNull(other).pass() instanceof FunctionPass,
            row,
            "must be a function pass, and so must",
            trigger);
      }
      check(earlier.put(row.name(), row) == null, row, "repeats the name", row.name());
      requiredPasses.putIfAbsent(row.passName(), row.isRequired());
      check(
          Boolean.valueOf(row.isRequired()).equals(requiredPasses.get(row.passName())),
          row,
          "must be as optional as the rest of",
          row.passName());
    }
  }

  public List<Row> rows() {
    return join(optimization, emission);
  }

  private static List<Row> join(List<Row> first, List<Row> second) {
    List<Row> rows = new ArrayList<>(first);
    rows.addAll(second);
    return rows;
  }

  private static void check(boolean holds, Row row, String rule, String other) {
    if (!holds) {
      throw new IllegalArgumentException("the row '%s' %s '%s'".formatted(row.name(), rule, other));
    }
  }
}
