package org.cljptx.internal.cpu.check.race;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/**
 * The releases that happen before some point: for each channel, those up to a serial number. Unlike
 * a vector clock, it does not grow with the number of work-items.
 *
 * @param horizon releases up to this number count as known on every channel. The oldest channels
 *     are folded into it, which can hide a race but never invents one
 */
record Knowledge(Map<Knowledge.Channel, Long> latest, long horizon) {
  static final Knowledge NONE = new Knowledge(Map.of(), 0);

  private static final int MOST_CHANNELS = 16;

  /**
   * An atomic object, as seen within one scope.
   *
   * @param group the only group that can acquire from it, or {@link #DEVICE}
   */
  record Channel(long address, long group) {
    static final long DEVICE = -1;
  }

  boolean isEmpty() {
    return latest.isEmpty() && horizon == 0;
  }

  boolean includes(Channel channel, long serial) {
    return serial <= horizon || serial <= latest.getOrDefault(channel, 0L);
  }

  /** Whether any release on an atomic object is known. */
  boolean hasHeardFrom(long address) {
    return horizon > 0 || latest.keySet().stream().anyMatch(channel -> channel.address == address);
  }

  Knowledge and(Knowledge other) {
    if (includes(other)) {
      return this;
    } else if (other.includes(this)) {
      return other;
    }
    Map<Channel, Long> both = new HashMap<>(latest);
    other.latest.forEach((channel, serial) -> both.merge(channel, serial, Math::max));
    long limit = Math.max(horizon, other.horizon);
    while (both.size() > MOST_CHANNELS) {
      long oldest = Collections.min(both.values());
      both.values().remove(oldest);
      limit = Math.max(limit, oldest);
    }
    return new Knowledge(both, limit);
  }

  private boolean includes(Knowledge other) {
    for (Map.Entry<Channel, Long> entry : other.latest.entrySet()) {
      if (!includes(entry.getKey(), entry.getValue())) {
        return false;
      }
    }
    return other.horizon <= horizon;
  }
}
