package org.cljptx.internal.cpu.check.race;

import org.cljptx.internal.cpu.check.race.Releases.Cover;
import org.jspecify.annotations.Nullable;

/** What one work-item has acquired, and what its fences have made ready to release. */
final class Peer {
  Knowledge known = Knowledge.NONE;

  /** What its atomics have read from other groups, which an acquire fence makes known. */
  Knowledge seenInDevice = Knowledge.NONE;

  Knowledge seenInGroup = Knowledge.NONE;

  /** As of its latest release fence for the whole device. */
  @Nullable Cover forDevice;

  /** Whether it has passed such a fence since the group's latest barrier. */
  boolean hasFreshFence;

  /** As of its latest release fence of any scope. */
  @Nullable Cover forGroup;
}
