package org.cljptx.internal.cpu;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import org.cljptx.internal.cpu.lower.Space;
import org.cljptx.internal.cpu.lower.VirtualAddress;
import org.cljptx.internal.memory.RawPointer;
import org.jspecify.annotations.Nullable;

/**
 * One worker's translation of virtual addresses, with the local and private memory behind it. An id
 * that the launch does not use has an entry of size 0, so every access to it is a fault.
 */
final class ObjectTable {
  // The fields of %Object in support.ll.
  private static final int BASE = 0;
  private static final int SIZE = 1;
  private static final int STRIDE = 2;
  private static final int SPACE = 3;
  private static final int WORDS = 4;

  private final long address;
  private final int count;
  private final LongBuffer words;

  /** Makes the table for a group that has {@code liveItems} work-items under way at a time. */
  ObjectTable(LaunchPlan plan, int liveItems, Arena arena) {
    count = plan.idLimit();
    int bytes = count * WORDS * Long.BYTES;
    address = arena.allocate(bytes, "the object table");
    words = RawPointer.view(address, bytes).asLongBuffer();
    long localMemory = arena.allocate(plan.localBytes(), "local memory");
    long privateMemory = arena.allocate(plan.privateBytes() * liveItems, "private memory");
    for (MemoryObject object : plan.objects()) {
      int entry = object.id() * WORDS;
      long region =
          switch (object.space()) {
            case LOCAL -> localMemory;
            case PRIVATE -> privateMemory;
            case GLOBAL, CONSTANT -> 0;
          };
      boolean replicated = object.space() == Space.PRIVATE && liveItems > 1;
      words.put(entry + BASE, region + object.address());
      words.put(entry + SIZE, object.size());
      words.put(entry + STRIDE, replicated ? plan.privateBytes() : 0);
      words.put(entry + SPACE, object.space().number());
    }
  }

  long address() {
    return address;
  }

  int count() {
    return count;
  }

  /** The string at a virtual address, without its terminator; null if it leaves its object. */
  byte @Nullable [] string(long pointer, int item) {
    int id = VirtualAddress.objectId(pointer);
    long offset = pointer - VirtualAddress.of(id);
    if (id >= count || offset < 0 || offset >= words.get(id * WORDS + SIZE)) {
      return null;
    }
    long start = words.get(id * WORDS + BASE) + words.get(id * WORDS + STRIDE) * item + offset;
    long room = Math.min(words.get(id * WORDS + SIZE) - offset, Integer.MAX_VALUE);
    ByteBuffer bytes = RawPointer.view(start, (int) room);
    for (int length = 0; length < room; length++) {
      if (bytes.get(length) == 0) {
        byte[] string = new byte[length];
        bytes.get(string);
        return string;
      }
    }
    return null;
  }
}
