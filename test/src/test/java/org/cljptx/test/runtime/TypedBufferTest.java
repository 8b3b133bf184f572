package org.cljptx.test.runtime;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import org.cljptx.runtime.Buffer;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.Kernel;
import org.cljptx.runtime.Layout;
import org.cljptx.runtime.Queue;
import org.cljptx.runtime.TypedBuffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Buffers that know their elements, and the pointers that take them. */
class TypedBufferTest {
  private static final Layout<Long[]> PAIR =
      Layout.of(
          "pair", 8, Long[]::new, ByteBuffer::getLong, (n, bytes, at) -> bytes.putLong(at, n));

  private final Device device = Device.cpu();

  @AfterEach
  void close() {
    device.close();
  }

  /** The letters stand for bytes, shorts, ints, floats, doubles, pairs, and no known type. */
  @ParameterizedTest
  @CsvSource({
    "float4, bfu",
    "uint, biu",
    "half, bsu",
    "long, bu",
    "uchar4, bsifdpu",
    "void, bsifdpu",
    "pair, bifpu",
    "other, bfu"
  })
  void aPointerTakesOnlyWhatFits(String pointee, String accepted) {
    Kernel kernel =
        Kernels.load(
                device,
                """
                typedef struct { int n; float x; } pair;
                typedef struct { float x[2]; } other;
                kernel void k(global %s *p) {}
                """
                    .formatted(pointee))
            .kernel("k");
    List<Buffer> buffers =
        List.of(
            device.upload(ByteBuffer.allocate(1)),
            device.upload(ShortBuffer.allocate(1)),
            device.upload(IntBuffer.allocate(1)),
            device.upload(FloatBuffer.allocate(1)),
            device.upload(DoubleBuffer.allocate(1)),
            device.allocate(PAIR, 1),
            device.allocate(8));
    for (int i = 0; i < buffers.size(); i++) {
      Buffer buffer = buffers.get(i);
      if (accepted.indexOf("bsifdpu".charAt(i)) >= 0) {
        kernel.with(buffer);
      } else {
        assertThrows(IllegalArgumentException.class, () -> kernel.with(buffer));
      }
      kernel.with(buffer.as(Layout.BYTE));
    }
  }

  @Test
  void viewsShareTheirMemory() {
    Queue queue = device.newQueue();
    TypedBuffer<Long[]> pairs = device.upload(PAIR, new Long[] {1L, 2L << 32});
    TypedBuffer<int[]> ints = pairs.as(Layout.INT);
    queue.write(ints, new int[] {7});
    assertEquals(4, ints.length());
    assertArrayEquals(new int[] {7, 0, 0, 2}, queue.download(ints));
    assertArrayEquals(new Long[] {7L, 2L << 32}, queue.download(pairs));
    assertThrows(IllegalArgumentException.class, () -> queue.copy(pairs, 0, ints, 4, 8));
    assertThrows(IllegalArgumentException.class, () -> device.allocate(6).as(Layout.INT));
    ints.close();
    assertThrows(IllegalStateException.class, pairs::size);
  }
}
