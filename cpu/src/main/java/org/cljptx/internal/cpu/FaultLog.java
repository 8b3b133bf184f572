package org.cljptx.internal.cpu;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.runtime.Fault;
import org.cljptx.runtime.Fault.Frame;
import org.cljptx.runtime.Fault.Place;

/**
 * The distinct faults of one launch. Faults are alike if they have one kind and the same lines and
 * calls; of those it keeps the first of the lowest group, however the threads ran.
 */
public final class FaultLog {
  private record Key(Fault.Kind kind, Set<List<String>> places) {}

  private record Found(Fault fault, long group, long order) {}

  private final Map<Key, Found> found = new LinkedHashMap<>();
  private long count;

  synchronized void add(Fault fault, long group) {
    Key key = new Key(fault.kind(), fault.places().stream().map(FaultLog::lines).collect(toSet()));
    found.merge(
        key, new Found(fault, group, count++), (old, late) -> late.group < old.group ? late : old);
  }

  synchronized boolean has(Fault.Kind kind) {
    return found.keySet().stream().anyMatch(key -> key.kind == kind);
  }

  /** The faults of the groups up to {@code lastGroup}: errors first, and then by group. */
  synchronized List<Fault> faults(long lastGroup, int limit) {
    return found.values().stream()
        .filter(entry -> entry.group <= lastGroup)
        .sorted(
            comparing((Found entry) -> entry.fault.severity())
                .thenComparingLong(Found::group)
                .thenComparingLong(Found::order))
        .limit(limit)
        .map(Found::fault)
        .toList();
  }

  private static List<String> lines(Place place) {
    return place.calls().stream().map(Frame::toString).toList();
  }
}
