package org.cljptx.internal.runtime;

import java.nio.ByteBuffer;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageShape;

/** A kernel argument that has been checked against its parameter. */
public sealed interface Argument {
  /** A scalar, vector, struct or sampler: exactly the parameter's bytes. */
  record Value(ByteBuffer bytes) implements Argument {}

  /** A {@code __global} or {@code __constant} pointer to the start of a buffer. */
  record Pointer(Backend.Memory memory) implements Argument {}

  /** A null {@code __global} or {@code __constant} pointer. */
  record NullPointer() implements Argument {}

  /** An image, which the kernel may write or only reads. */
  record Pixels(Backend.Memory memory, ImageShape shape, ImageFormat format, boolean isWritten)
      implements Argument {}

  /** A {@code __local} pointer to memory that each work-group gets. */
  record Local(int bytes) implements Argument {}
}
