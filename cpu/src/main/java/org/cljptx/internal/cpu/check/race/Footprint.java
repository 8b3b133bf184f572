package org.cljptx.internal.cpu.check.race;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.cpu.Launch;
import org.cljptx.internal.cpu.NativeRecords;
import org.cljptx.internal.cpu.check.race.RaceLayout.Shadow;
import org.cljptx.internal.cpu.commands.BufferUse;
import org.cljptx.internal.cpu.commands.ByteRuns;
import org.cljptx.internal.cpu.commands.WatchedBuffer;
import org.cljptx.internal.memory.RawPointer;

/** Reads from a buffer's shadow, after a launch, which bytes each place in the code has touched. */
final class Footprint {
  private static final int BLOCK_BYTES = 1 << RaceLayout.LOCK_BLOCK_SHIFT;
  private static final int LOCKS_IN_A_VIEW = 1 << 20;

  private final Launch launch;
  private final Stamps stamps;
  private final NativeRecords<Shadow> shadow;
  private final WatchedBuffer buffer;

  Footprint(Launch launch, Stamps stamps, NativeRecords<Shadow> shadow, WatchedBuffer buffer) {
    this.launch = launch;
    this.stamps = stamps;
    this.shadow = shadow;
    this.buffer = buffer;
  }

  List<BufferUse> uses() {
    BitSet blocks = touchedBlocks();
    List<BufferUse> uses = new ArrayList<>();
    for (Shadow plane :
        List.of(Shadow.WRITES, Shadow.ATOMIC_WRITES, Shadow.READS, Shadow.ATOMIC_READS)) {
      boolean writes = plane == Shadow.WRITES || plane == Shadow.ATOMIC_WRITES;
      boolean isAtomic = plane == Shadow.ATOMIC_WRITES || plane == Shadow.ATOMIC_READS;
      String action = (isAtomic ? "atomic " : "") + (writes ? "write" : "read");
      bySite(shadow.get(0, plane), blocks)
          .forEach(
              (site, bytes) ->
                  uses.add(
                      new BufferUse(
                          bytes,
                          writes,
                          isAtomic,
                          action,
                          launch.kernelName(),
                          launch.place("", site).calls())));
    }
    return uses;
  }

  /** A lock that has ever been taken is not zero, so the stamps of most blocks need no look. */
  private BitSet touchedBlocks() {
    var touched = new BitSet();
    int blocks = (int) ((buffer.size() + BLOCK_BYTES - 1) / BLOCK_BYTES);
    for (int first = 0; first < blocks; first += LOCKS_IN_A_VIEW) {
      int count = Math.min(blocks - first, LOCKS_IN_A_VIEW);
      long address = shadow.get(0, Shadow.LOCKS) + (long) first * RaceLayout.LOCK_BYTES;
      ByteBuffer locks = RawPointer.view(address, count * RaceLayout.LOCK_BYTES);
      for (int i = 0; i < count; i++) {
        touched.set(first + i, locks.getLong(i * RaceLayout.LOCK_BYTES) != 0);
      }
    }
    return touched;
  }

  private Map<Long, ByteRuns> bySite(long plane, BitSet blocks) {
    Map<Long, ByteRuns> runs = new LinkedHashMap<>();
    int shift = (int) shadow.get(0, Shadow.SHIFT);
    for (int block = plane == 0 ? -1 : blocks.nextSetBit(0);
        block >= 0;
        block = blocks.nextSetBit(block + 1)) {
      long first = ((long) block * BLOCK_BYTES) >> shift;
      int count = (int) Math.min(BLOCK_BYTES >> shift, shadow.get(0, Shadow.GRANULES) - first);
      LongBuffer cells =
          RawPointer.view(plane + first * Long.BYTES, count * Long.BYTES).asLongBuffer();
      for (int i = 0; i < count; i++) {
        if (cells.get(i) != 0) {
          runs.computeIfAbsent(stamps.site(cells.get(i)), site -> new ByteRuns())
              .add(buffer.origin() + ((first + i) << shift), 1L << shift);
        }
      }
    }
    return runs;
  }
}
