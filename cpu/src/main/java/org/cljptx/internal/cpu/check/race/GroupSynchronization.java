package org.cljptx.internal.cpu.check.race;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.cljptx.internal.cpu.NativeRecords;
import org.cljptx.internal.cpu.check.race.Knowledge.Channel;
import org.cljptx.internal.cpu.check.race.RaceLayout.Agent;
import org.cljptx.internal.cpu.check.race.RaceLayout.Order;
import org.cljptx.internal.cpu.check.race.Releases.Cover;
import org.jspecify.annotations.Nullable;

/** Follows the fences and atomics of one running group. Most groups never need one. */
final class GroupSynchronization {
  private final Releases releases;
  private final NativeRecords<Agent> agents;
  private final long group;
  private final Peer[] peers;

  /** Ends a work-item's present time, and gives the limits of what is ordered before that. */
  private final IntFunction<Cover> advance;

  GroupSynchronization(
      Releases releases,
      NativeRecords<Agent> agents,
      long group,
      int items,
      IntFunction<Cover> advance) {
    this.releases = releases;
    this.agents = agents;
    this.group = group;
    this.advance = advance;
    peers = new Peer[items];
    Arrays.setAll(peers, unused -> new Peer());
  }

  Knowledge knownTo(int item) {
    return peers[item].known;
  }

  void fence(int item, long order) {
    Peer peer = peers[item];
    boolean wide = !Order.NARROW.isIn(order);
    if (Order.ACQUIRES.isIn(order)) {
      learn(item, wide ? peer.seenInGroup.and(peer.seenInDevice) : peer.seenInGroup);
    }
    if (Order.RELEASES.isIn(order)) {
      peer.forGroup = cover(item);
      peer.forDevice = wide ? peer.forGroup : peer.forDevice;
      peer.hasFreshFence |= wide;
      agents.set(item, Agent.FENCED, 1);
    }
  }

  void atomic(int item, long address, long order) {
    Peer peer = peers[item];
    boolean wide = !Order.NARROW.isIn(order);
    Channel inGroup = new Channel(address, group);
    Channel inDevice = new Channel(address, Channel.DEVICE);
    if (Order.WRITES.isIn(order)) {
      Cover own = Order.RELEASES.isIn(order) ? cover(item) : null;
      release(inGroup, item, own != null ? own : peer.forGroup);
      if (wide) {
        release(inDevice, item, own != null ? own : peer.forDevice);
      }
      return;
    }
    Knowledge near = releases.acquire(inGroup);
    Knowledge far = wide ? releases.acquire(inDevice) : Knowledge.NONE;
    if (Order.ACQUIRES.isIn(order)) {
      learn(item, near.and(far));
    } else {
      peer.seenInGroup = peer.seenInGroup.and(near);
      peer.seenInDevice = peer.seenInDevice.and(far);
    }
  }

  /**
   * Work-items that pass a barrier together share what they know. A fence before the barrier also
   * serves the atomics that others make after it, as on NVIDIA's GPUs.
   *
   * @param passed the limits that the barrier sets
   */
  void passTogether(int first, int end, Cover passed) {
    Knowledge all =
        IntStream.range(first, end).mapToObj(this::knownTo).reduce(Knowledge.NONE, Knowledge::and);
    boolean fenced = Arrays.stream(peers, first, end).anyMatch(peer -> peer.hasFreshFence);
    Cover shared = new Cover(0, passed.subGroup(), passed.group(), all);
    for (int item = first; item < end; item++) {
      learn(item, all);
      if (fenced) {
        peers[item].forDevice = shared;
        peers[item].forGroup = shared;
        agents.set(item, Agent.FENCED, 1);
      }
    }
  }

  /** The whole group passes a barrier, at the given time. */
  void passBarrier(long time) {
    passTogether(0, peers.length, new Cover(0, 0, time, Knowledge.NONE));
    Arrays.stream(peers).forEach(peer -> peer.hasFreshFence = false);
  }

  /** Leaves the native records as the next group needs them. */
  void end() {
    for (int item = 0; item < peers.length; item++) {
      agents.set(item, Agent.FENCED, 0);
      agents.set(item, Agent.KNOWS, 0);
      agents.set(item, Agent.HEARD_RELEASES, 0);
    }
  }

  private void release(Channel channel, int item, @Nullable Cover cover) {
    if (cover != null) {
      releases.release(channel, group, item, cover);
    }
  }

  private Cover cover(int item) {
    Cover limits = advance.apply(item);
    return new Cover(limits.own(), limits.subGroup(), limits.group(), knownTo(item));
  }

  private void learn(int item, Knowledge news) {
    if (!news.isEmpty()) {
      peers[item].known = knownTo(item).and(news);
      agents.set(item, Agent.KNOWS, 1);
    }
  }
}
