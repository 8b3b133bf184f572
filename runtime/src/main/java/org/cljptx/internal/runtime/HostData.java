package org.cljptx.internal.runtime;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.stream.IntStream;
import org.bytedeco.javacpp.Pointer;
import org.cljptx.program.ScalarType;

/** The remaining elements of a caller's NIO buffer, seen as bytes in the device's order. */
public final class HostData implements HostMemory {
  private static final int PART_BYTES = 256 << 10;

  private final Buffer elements;
  private final int elementBytes;

  /** Takes the buffer's present position and limit, and changes neither. */
  public HostData(Buffer buffer) {
    elements = buffer.slice();
    elementBytes = scalar().size();
  }

  @Override
  public long size() {
    return (long) elements.remaining() * elementBytes;
  }

  public ScalarType scalar() {
    if (elements instanceof ShortBuffer || elements instanceof CharBuffer) {
      return ScalarType.SHORT;
    } else if (elements instanceof IntBuffer) {
      return ScalarType.INT;
    } else if (elements instanceof FloatBuffer) {
      return ScalarType.FLOAT;
    } else if (elements instanceof LongBuffer) {
      return ScalarType.LONG;
    }
    return elements instanceof DoubleBuffer ? ScalarType.DOUBLE : ScalarType.CHAR;
  }

  public byte[] toArray() {
    byte[] copy = new byte[Math.toIntExact(size())];
    copyTo(0, ByteBuffer.wrap(copy));
    return copy;
  }

  @Override
  public void copyTo(long byteOffset, ByteBuffer window) {
    if (isAligned(byteOffset, window)) {
      inParts(byteOffset, window, true);
    } else {
      int skipped = (int) (byteOffset % elementBytes);
      window.put(window.position(), around(byteOffset, window), skipped, window.remaining());
    }
  }

  @Override
  public void copyFrom(long byteOffset, ByteBuffer window) {
    if (isAligned(byteOffset, window)) {
      inParts(byteOffset, window, false);
    } else {
      int skipped = (int) (byteOffset % elementBytes);
      ByteBuffer whole = around(byteOffset, window);
      copyFrom(
          byteOffset - skipped, whole.put(skipped, window, window.position(), window.remaining()));
    }
  }

  /** One core copies more slowly than a GPU's bus. */
  private void inParts(long byteOffset, ByteBuffer window, boolean toWindow) {
    int parts = window.remaining() / PART_BYTES;
    if (parts < 2) {
      copy(byteOffset, window, toWindow);
      return;
    }
    IntStream.range(0, parts)
        .parallel()
        .forEach(
            part -> {
              int start = part * PART_BYTES;
              int bytes = part + 1 < parts ? PART_BYTES : window.remaining() - start;
              copy(byteOffset + start, window.slice(window.position() + start, bytes), toWindow);
            });
  }

  private void copy(long byteOffset, ByteBuffer window, boolean toWindow) {
    if (toWindow) {
      transfer(part(byteOffset, window), view(window));
    } else {
      transfer(view(window), part(byteOffset, window));
    }
  }

  /** A row of an image may end in the middle of an element. */
  private boolean isAligned(long byteOffset, ByteBuffer window) {
    return (byteOffset | window.remaining()) % elementBytes == 0;
  }

  /** A copy of the whole elements that a window touches. */
  private ByteBuffer around(long byteOffset, ByteBuffer window) {
    long start = byteOffset & -elementBytes;
    long end = (byteOffset + window.remaining() + elementBytes - 1) & -elementBytes;
    ByteBuffer whole = ByteBuffer.allocate((int) (end - start));
    copyTo(start, whole);
    return whole;
  }

  private Buffer part(long byteOffset, ByteBuffer window) {
    return elements.slice((int) (byteOffset / elementBytes), window.remaining() / elementBytes);
  }

  private Buffer view(ByteBuffer window) {
    ByteBuffer bytes = window.slice().order(ByteOrder.LITTLE_ENDIAN);
    if (elements instanceof ShortBuffer) {
      return bytes.asShortBuffer();
    } else if (elements instanceof CharBuffer) {
      return bytes.asCharBuffer();
    } else if (elements instanceof IntBuffer) {
      return bytes.asIntBuffer();
    } else if (elements instanceof FloatBuffer) {
      return bytes.asFloatBuffer();
    } else if (elements instanceof LongBuffer) {
      return bytes.asLongBuffer();
    } else if (elements instanceof DoubleBuffer) {
      return bytes.asDoubleBuffer();
    }
    return bytes;
  }

  private static void transfer(Buffer source, Buffer target) {
    if (target instanceof ShortBuffer shorts) {
      shorts.put((ShortBuffer) source);
    } else if (target instanceof CharBuffer chars) {
      chars.put((CharBuffer) source);
    } else if (target instanceof IntBuffer ints) {
      ints.put((IntBuffer) source);
    } else if (target instanceof FloatBuffer floats) {
      floats.put((FloatBuffer) source);
    } else if (target instanceof LongBuffer longs) {
      longs.put((LongBuffer) source);
    } else if (target instanceof DoubleBuffer doubles) {
      doubles.put((DoubleBuffer) source);
    } else if (source.isDirect() && target.isDirect() && source.remaining() >= PART_BYTES) {
      // The C library's copy is the faster one.
      Pointer.memcpy(new Pointer(target), new Pointer(source), source.remaining());
    } else {
      ((ByteBuffer) target).put((ByteBuffer) source);
    }
  }
}
