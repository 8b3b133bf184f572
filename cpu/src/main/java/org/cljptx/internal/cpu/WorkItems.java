package org.cljptx.internal.cpu;

import org.cljptx.internal.cpu.lower.Layout.Item;
import org.cljptx.internal.cpu.lower.Layout.State;
import org.cljptx.internal.runtime.Extent;

/** The native records of one worker's work-items, by linear local id. */
public final class WorkItems {
  private static final State[] STATES = State.values();

  private final int count;
  private final NativeRecords<Item> records;

  WorkItems(Extent localSize, long worker, Arena arena) {
    count = (int) localSize.volume();
    records = NativeRecords.allocate(Item.class, count, arena, "work-items");
    for (int item = 0; item < count; item++) {
      records.set(item, Item.WORKER, worker);
      records.set(item, Item.LOCAL_ID, localSize.position(item));
      records.set(item, Item.INDEX, item);
    }
  }

  public int count() {
    return count;
  }

  public long get(int item, Item field) {
    return records.get(item, field);
  }

  public void set(int item, Item field, long value) {
    records.set(item, field, value);
  }

  long address() {
    return records.address();
  }

  int indexOf(long record) {
    return records.indexOf(record);
  }

  public State state(int item) {
    return STATES[(int) get(item, Item.STATE)];
  }

  /** Where it waits, or last waited. */
  public long site(int item) {
    return get(item, Item.SITE);
  }

  /** Tells apart every place where a work-item can wait; lower numbers come first in the code. */
  int point(int item) {
    return (int) get(item, Item.POINT);
  }

  int lanes(int item) {
    return (int) get(item, Item.LANES);
  }

  int value(int item) {
    return (int) get(item, Item.VALUE);
  }

  int source(int item) {
    return (int) get(item, Item.SOURCE);
  }

  /** Lets the next sweep resume a work-item. */
  void release(int item, int answer) {
    set(item, Item.ANSWER, answer);
    set(item, Item.STATE, State.READY.number());
  }
}
