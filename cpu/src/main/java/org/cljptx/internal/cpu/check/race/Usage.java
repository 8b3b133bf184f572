package org.cljptx.internal.cpu.check.race;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What a program may do with an object.
 *
 * @param granule a power of two that divides the offset and the size of every access
 */
record Usage(int granule, Set<Usage.Trait> traits) {
  /** The size of the largest type. */
  static final int LARGEST_GRANULE = 128;

  static final Usage NONE = new Usage(LARGEST_GRANULE, Set.of());

  enum Trait {
    READ,
    WRITTEN,
    READ_ATOMICALLY,
    WRITTEN_ATOMICALLY,
    VOLATILE,
    /** The program uses what an atomic read from it. */
    OBSERVED,
    /** A volatile read of it is a work-item waiting for another. */
    POLLED,
    /** An atomic of OpenCL 1.x swaps a constant into it or out of it, as in taking a lock. */
    CLAIMED,
    /** Such an atomic or a volatile store changes it without looking, as in freeing a lock. */
    FREED,
    /** Its address goes into memory or an integer. */
    ESCAPES
  }

  static Usage of(int granule, Trait... traits) {
    return new Usage(granule, Set.copyOf(List.of(traits)));
  }

  static Usage of(Trait trait) {
    return of(LARGEST_GRANULE, trait);
  }

  boolean has(Trait trait) {
    return traits.contains(trait);
  }

  Usage and(Usage other) {
    Set<Trait> both = EnumSet.noneOf(Trait.class);
    both.addAll(traits);
    both.addAll(other.traits);
    return new Usage(Math.min(granule, other.granule), both);
  }
}
