package org.cljptx.internal.memory;

import java.nio.ByteBuffer;
import java.util.function.Function;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;

/**
 * Native memory that JavaCPP does not track, and that lives as long as a pointer to it.
 *
 * <p>JavaCPP refuses every allocation of its own once the process is four times as large as the
 * Java heap may be, which a few buffers of the CPU device bring about. That limit is process-wide
 * and the application's to set, so we allocate nothing through JavaCPP.
 */
public final class Untracked {
  private Untracked() {}

  public static BytePointer zeros(int bytes) {
    return new BytePointer(ByteBuffer.allocateDirect(bytes));
  }

  /** The bytes, and a NUL after them. */
  public static BytePointer cString(byte[] text) {
    return zeros(text.length + 1).put(text, 0, text.length);
  }

  /** A struct of zeros, given the constructor that casts a pointer to its type. */
  public static <T extends Pointer> T struct(Function<Pointer, T> cast) {
    return cast.apply(zeros(cast.apply(new Pointer()).sizeof()));
  }
}
