package org.cljptx.internal.cpu;

import java.nio.LongBuffer;
import org.cljptx.internal.memory.RawPointer;
import org.cljptx.internal.runtime.Extent;

/** The native records of one worker's work-items, by linear local id. */
final class WorkItems {
  /** Where a work-item stands between sweeps, in the order of the numbers in support.ll. */
  enum State {
    RETURNED,
    READY,
    AT_BARRIER,
    ASKS_ACTIVE_LANES,
    AT_BALLOT,
    AT_SHUFFLE
  }

  private static final State[] STATES = State.values();
  private static final long READY = 1;

  // The fields of %WorkItem in support.ll.
  private static final int WORKER = 0;
  private static final int LOCAL_ID = 1;
  private static final int INDEX = 4;
  private static final int SITE = 5;
  private static final int FRAME = 6;
  private static final int STATE = 7;
  private static final int POINT = 8;
  private static final int LANES = 9;
  private static final int VALUE = 10;
  private static final int SOURCE = 11;
  private static final int ANSWER = 12;
  private static final int WORDS = 13;

  private final int count;
  private final long address;
  private final LongBuffer words;

  WorkItems(Extent localSize, long worker, Arena arena) {
    count = (int) localSize.volume();
    int bytes = count * WORDS * Long.BYTES;
    address = arena.allocate(bytes, "work-items");
    words = RawPointer.view(address, bytes).asLongBuffer();
    for (int item = 0; item < count; item++) {
      Extent id = localSize.position(item);
      words.put(item * WORDS + WORKER, worker);
      words.put(item * WORDS + LOCAL_ID, new long[] {id.x(), id.y(), id.z()});
      words.put(item * WORDS + INDEX, item);
    }
  }

  long address() {
    return address;
  }

  int count() {
    return count;
  }

  int indexOf(long record) {
    return (int) ((record - address) / (WORDS * Long.BYTES));
  }

  State state(int item) {
    return STATES[field(item, STATE)];
  }

  /** Where the program last called the device library. */
  int site(int item) {
    return field(item, SITE);
  }

  /** Tells apart every place where a work-item can wait; lower numbers come first in the code. */
  int point(int item) {
    return field(item, POINT);
  }

  int lanes(int item) {
    return field(item, LANES);
  }

  int value(int item) {
    return field(item, VALUE);
  }

  int source(int item) {
    return field(item, SOURCE);
  }

  void setFrame(int item, long frame) {
    words.put(item * WORDS + FRAME, frame);
  }

  /** Lets the next sweep resume a work-item. */
  void release(int item, int answer) {
    words.put(item * WORDS + ANSWER, answer);
    words.put(item * WORDS + STATE, READY);
  }

  private int field(int item, int field) {
    return (int) words.get(item * WORDS + field);
  }
}
