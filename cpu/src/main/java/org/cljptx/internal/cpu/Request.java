package org.cljptx.internal.cpu;

import java.nio.LongBuffer;
import org.cljptx.internal.memory.RawPointer;

/** What a running work-item asks of the Java half: a view of %Request in support.ll. */
final class Request {
  /** In the order of the numbers in support.ll. */
  enum Kind {
    BAD_READ,
    BAD_WRITE,
    /** The subject numbers the reason. */
    STOP,
    /** Comes with no work-item and no site. */
    UNDEFINED_BEHAVIOUR,
    /** The subject numbers the call, and the offset is the real address of its arguments. */
    PRINT,
    ALLOCATE_FRAMES
  }

  private static final int WORDS = 7;

  private final LongBuffer words;

  Request(long address) {
    words = RawPointer.view(address, WORDS * Long.BYTES).asLongBuffer();
  }

  Kind kind() {
    return Kind.values()[(int) words.get(0)];
  }

  long workItem() {
    return words.get(1);
  }

  int site() {
    return (int) words.get(2);
  }

  /** For an access, the object's id. */
  int subject() {
    return (int) words.get(3);
  }

  long offset() {
    return words.get(4);
  }

  long size() {
    return words.get(5);
  }

  /** Makes the native code leave the work-group, once the request returns. */
  void abandonGroup(long jumpBuffer) {
    words.put(6, jumpBuffer);
  }
}
