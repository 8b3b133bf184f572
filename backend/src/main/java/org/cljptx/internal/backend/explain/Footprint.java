package org.cljptx.internal.backend.explain;

import static org.cljptx.internal.backend.analysis.MemorySystem.BANKS;
import static org.cljptx.internal.backend.analysis.MemorySystem.BANK_BYTES;
import static org.cljptx.internal.backend.analysis.MemorySystem.SECTOR_BYTES;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The bytes that a warp touches with one instruction, and what they cost.
 *
 * @param addresses by lane, for the lanes that take part
 * @param size the bytes that each lane accesses
 */
record Footprint(SortedMap<Integer, Long> addresses, int size) {
  static Footprint of(Lanes addresses, int lanes, int size) {
    SortedMap<Integer, Long> active = new TreeMap<>();
    for (int lane = 0; lane < Lanes.COUNT; lane++) {
      if ((lanes >>> lane & 1) != 0) {
        active.put(lane, addresses.get(lane));
      }
    }
    return new Footprint(active, size);
  }

  /** The sectors of global memory, if the lowest address starts one. */
  long sectors() {
    return units(addresses.values(), SECTOR_BYTES).count();
  }

  /** The sectors that the same bytes would take if they were consecutive. */
  long fewestSectors() {
    return (units(addresses.values(), 1).count() + SECTOR_BYTES - 1) / SECTOR_BYTES;
  }

  /** The most words of one bank that lanes want at once. Wide accesses go by parts of the warp. */
  long bankConflictWays() {
    int lanesAtOnce = BANKS * BANK_BYTES / Math.max(BANK_BYTES, size);
    long ways = 1;
    for (int first = 0; first < Lanes.COUNT; first += lanesAtOnce) {
      int[] words = new int[BANKS];
      units(addresses.subMap(first, first + lanesAtOnce).values(), BANK_BYTES)
          .forEach(word -> words[Math.floorMod(word, BANKS)]++);
      ways = Math.max(ways, IntStream.of(words).max().orElseThrow());
    }
    return ways;
  }

  /** The most common distance between the addresses of neighbouring lanes. */
  long stride() {
    List<Long> inOrder = List.copyOf(addresses.values());
    Map<Long, Integer> votes = new LinkedHashMap<>();
    for (int i = 1; i < inOrder.size(); i++) {
      votes.merge(inOrder.get(i) - inOrder.get(i - 1), 1, Integer::sum);
    }
    return votes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(0L);
  }

  /** The addresses less the lowest. */
  List<Long> pattern() {
    long lowest = Collections.min(addresses.values());
    return addresses.values().stream().map(address -> address - lowest).toList();
  }

  private LongStream units(Collection<Long> starts, int unitBytes) {
    long lowest = Collections.min(addresses.values());
    return starts.stream()
        .mapToLong(start -> start - lowest)
        .flatMap(start -> LongStream.rangeClosed(start / unitBytes, (start + size - 1) / unitBytes))
        .distinct();
  }
}
