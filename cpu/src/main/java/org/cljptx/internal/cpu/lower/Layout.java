package org.cljptx.internal.cpu.lower;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The records and numbers that Java and the support code share, declared only here.
 *
 * <p>Every field is one 64-bit word. In support code, {@code ${Item.STATE}} is a field's offset in
 * bytes, {@code ${Item}} the record's size, and {@code ${State.READY}} a constant's ordinal.
 */
public final class Layout {
  private Layout() {}

  /** A thread that runs work-groups. */
  public enum Worker {
    DIMENSIONS,
    LOCAL_SIZE,
    LOCAL_SIZE_Y,
    LOCAL_SIZE_Z,
    GROUPS,
    GROUPS_Y,
    GROUPS_Z,
    OFFSET,
    OFFSET_Y,
    OFFSET_Z,
    GROUP_ID,
    GROUP_ID_Y,
    GROUP_ID_Z,
    OBJECTS,
    OBJECT_COUNT,
    ITEMS,
    ITEM_COUNT,
    /** The function that runs one work-item. */
    ENTRY,
    JUMP_BUFFER,
    /** Another thread sets this to end the running group. */
    STOP,
    RACE_CLOCK,
    /** {@link #SPILLWAY_BYTES} for accesses beyond their object, and as many for their shadow. */
    SPILLWAY,
    /** How many more of those the running group may make. */
    OVERRUNS_LEFT,
    /** A hash table of what has been reported, so that a fault in a loop reaches Java once. */
    REPORTED
  }

  /** A work-item of the running group. */
  public enum Item {
    /** First, so that the record's address is this field's. */
    WORKER,
    LOCAL_ID,
    LOCAL_ID_Y,
    LOCAL_ID_Z,
    /** The linear local id. */
    INDEX,
    /** The site of its latest wait. */
    SITE,
    /** Its coroutine's frame. */
    FRAME,
    STATE,
    /** The suspension point at which it waits. */
    POINT,
    /** Counts its rounds of loops that may be waiting for another work-item. */
    SPINS,
    RACE_AGENT,
    /** The lanes that it waits for. */
    LANES,
    /** The value that it offers. */
    VALUE,
    /** The lane whose value it wants. */
    SOURCE,
    ANSWER,
    /** The unset bits of the value that it offers, and then those of the answer. */
    SHADOW,
    SHADOW_SOURCE
  }

  /** An entry of a worker's table of memory objects. */
  public enum Entry {
    BASE,
    SIZE,
    /** The distance between the copies of neighbouring work-items. */
    STRIDE,
    RACE_SHADOW,
    SPACE,
    SHADOW_MASK,
    SHADOW_DISTANCE,
    /** Where the latest unset value that was stored to it came from. It changes during a group. */
    UNSET_SOURCE
  }

  /** A call from native code to Java. */
  public enum Request {
    SERVICE,
    ITEM,
    SITE,
    /** Which handler, printf call or object it is about. */
    SUBJECT,
    FIRST,
    SECOND,
    THIRD,
    /** A jump buffer here makes the native code leave the work-group. */
    REPLY
  }

  /** What a request asks for. */
  public enum Service {
    /** The operands are the offset and the size. */
    BAD_READ,
    BAD_WRITE,
    /** The same, but the work-item goes on. */
    DIVERTED_READ,
    DIVERTED_WRITE,
    /** Runs a {@link Handler}. */
    HANDLE,
    /** Comes with no work-item and no site. */
    UNDEFINED_BEHAVIOUR,
    /** The work-item has seen {@link Worker#STOP}. */
    STOP,
    /** The operand is the real address of the arguments. */
    PRINT,
    /** The operand is the size of one frame. */
    ALLOCATE_FRAMES
  }

  /** Where a work-item stands between sweeps. */
  public enum State {
    RETURNED,
    READY,
    /** It spins, and lets the others run. */
    YIELDED,
    AT_BARRIER,
    ASKS_ACTIVE_LANES,
    AT_BALLOT,
    AT_SHUFFLE;

    @SuppressWarnings("EnumOrdinal") // Support code gets the same numbers.
    public int number() {
      return ordinal();
    }
  }

  /** The number of entries in {@link Worker#REPORTED}; a power of two. */
  public static final int REPORTED_SLOTS = 1024;

  /** The size of the largest vector. */
  public static final long SPILLWAY_BYTES = 128;

  static Map<String, Long> constants() {
    Map<String, Long> constants =
        new HashMap<>(
            Map.of("REPORTED_MASK", REPORTED_SLOTS - 1L, "SPILLWAY_BYTES", SPILLWAY_BYTES));
    List.of(Worker.class, Item.class, Entry.class, Request.class)
        .forEach(record -> constants.putAll(offsets(record)));
    List.of(Service.class, State.class).forEach(type -> constants.putAll(ordinals(type)));
    return constants;
  }

  /** The constants by which support code reaches a record's fields. */
  public static Map<String, Long> offsets(Class<? extends Enum<?>> record) {
    Map<String, Long> offsets = ordinals(record);
    offsets.replaceAll((name, index) -> index * Long.BYTES);
    return offsets;
  }

  /** The constants by which support code names the values of an enum, and their count. */
  public static Map<String, Long> ordinals(Class<? extends Enum<?>> type) {
    Map<String, Long> ordinals = new HashMap<>();
    for (Enum<?> constant : type.getEnumConstants()) {
      ordinals.put(type.getSimpleName() + "." + constant.name(), (long) ordinals.size());
    }
    ordinals.put(type.getSimpleName(), (long) ordinals.size());
    return ordinals;
  }
}
