package org.cljptx.test.runtime;

import static org.cljptx.test.runtime.Kernels.readInts;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.cljptx.runtime.Buffer;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.Event;
import org.cljptx.runtime.Image;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageFormat.ChannelOrder;
import org.cljptx.runtime.ImageFormat.ChannelType;
import org.cljptx.runtime.ImageShape;
import org.cljptx.runtime.Kernel;
import org.cljptx.runtime.KernelCall;
import org.cljptx.runtime.LocalMemory;
import org.cljptx.runtime.Program;
import org.cljptx.runtime.Queue;
import org.cljptx.runtime.Range;
import org.cljptx.runtime.Sampler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Misuse and failure, which the runtime handles alike for every device. */
class RuntimeErrorsTest {
  private static final String SOURCE =
      """
      kernel void set(global int *out, int index) { out[index] = 1; }
      kernel void mixed(uchar small, float2 pair, local int *tile) {}
      kernel void sample(image2d_t image, sampler_t mode) {}
      kernel __attribute__((reqd_work_group_size(8, 2, 1))) void fixed(global int *out) {
        out[0] = get_local_size(0) * 10 + get_local_size(1);
      }
      """;

  private final Device device = Device.cpu();
  private final Program program = Kernels.load(device, SOURCE);
  private final Kernel set = program.kernel("set");
  private final Queue queue = device.newQueue();
  private final Buffer out = device.allocate(8);

  @AfterEach
  void close() {
    device.close();
  }

  @Test
  void aKnownFailureDoesNotHideANewOne() {
    Event known = device.newQueue().launch(set.with(out, 2), Range.of(1));
    assertThrows(DeviceException.class, known::await);
    queue.launch(set.with(out, 3), Range.of(1));
    queue.launch(set.with(out, 0), Range.of(1), known);

    assertMessage(DeviceException.class, "at offset 12", queue::finish);
    queue.finish();
  }

  @Test
  void aLoneNullIsANullPointer() {
    KernelCall call = program.kernel("fixed").with((Object[]) null);
    assertMessage(DeviceException.class, "null pointer", queue.launch(call, Range.of(8, 2))::await);
  }

  @Test
  void aFailureFailsItsDependantsAndNothingElse() {
    Queue second = device.newQueue();
    Event fault = queue.launch(set.with(out, 2), Range.of(1));
    Event next = queue.launch(set.with(out, 0), Range.of(1));
    Event listing = second.launch(set.with(out, 0), Range.of(1), fault);
    Event transitive = device.newQueue().launch(set.with(out, 0), Range.of(1), listing);
    device.newQueue().launch(set.with(out, 1), Range.of(1)).await();

    for (Event event : new Event[] {transitive, listing, next, fault}) {
      assertMessage(DeviceException.class, "test.cl:1: out-of-bounds write", event::await);
      assertEquals(Event.Status.FAILED, event.status());
    }
    assertArrayEquals(new int[] {0, 1}, readInts(queue, out));
    assertThrows(DeviceException.class, () -> readInts(queue, out, fault));
  }

  @Test
  void finishThrowsAFailureOnce() {
    queue.launch(set.with(out, -1), Range.of(1));
    assertThrows(DeviceException.class, queue::finish);
    queue.finish();
  }

  @Test
  void wrongImagesAreRefused() {
    Kernel sample = program.kernel("sample");
    var format = new ImageFormat(ChannelOrder.RG, ChannelType.UNORM_INT8);
    var shape = ImageShape.of(ImageShape.Type.IMAGE2D, 3, 2);
    Image image = device.allocate(shape, format);
    Image line = device.allocate(ImageShape.of(ImageShape.Type.IMAGE1D, 3), format);
    var mode = new Sampler(false, Sampler.Addressing.NONE, Sampler.Filter.NEAREST);
    assertRefused("'image' (image2d_t) of kernel 'sample'", () -> sample.with(out, mode));
    assertRefused("got a 3 image1d_t", () -> sample.with(line, mode));
    assertRefused("'mode' (sampler_t)", () -> sample.with(image, 0));
    assertRefused(
        "has 12 bytes, but the host data has 8", () -> queue.write(image, IntBuffer.allocate(2)));
    try (Device other = Device.cpu()) {
      Image foreign = other.allocate(shape, format);
      assertRefused("an image of another device", () -> sample.with(foreign, mode));
      assertRefused("belongs to another device", () -> queue.read(foreign, IntBuffer.allocate(3)));
    }
    image.close();
    assertMessage(
        IllegalStateException.class, "the image is closed", () -> sample.with(image, mode));
  }

  @Test
  void wrongArgumentsNameTheirParameter() {
    Kernel mixed = program.kernel("mixed");
    float[] pair = {1, 2};
    LocalMemory tile = new LocalMemory(4);
    assertRefused("takes 2 arguments (out, index), not 1", () -> set.with(out));
    assertRefused("'out' (int*) of kernel 'set' takes a Buffer", () -> set.with(1, 1));
    assertRefused("'index' (int) of kernel 'set' takes an integer", () -> set.with(out, 1f));
    assertRefused(
        "'small' (uchar) of kernel 'mixed' cannot hold 256", () -> mixed.with(256, pair, tile));
    assertRefused(
        "'pair' (float2) of kernel 'mixed' takes 2", () -> mixed.with(1, new float[3], tile));
    assertRefused(
        "'pair' (float2) of kernel 'mixed' takes little-endian bytes",
        () -> mixed.with(ByteBuffer.allocate(1), ByteBuffer.allocate(8), tile));
    assertRefused("takes a Float", () -> mixed.with(1, new double[2], tile));
    assertRefused(
        "'tile' (int*) of kernel 'mixed' takes a LocalMemory", () -> mixed.with(1, pair, out));
    assertRefused(
        "no kernel 'get'; the program has set, mixed, fixed", () -> program.kernel("get"));
    try (Device other = Device.cpu()) {
      assertRefused("another device", () -> set.with(other.allocate(4), 0));
      assertRefused("another device", () -> other.newQueue().launch(set.with(out, 0), Range.of(1)));
    }
  }

  @Test
  void wrongRangesAreRefused() {
    KernelCall fixed = program.kernel("fixed").with(out);
    assertRefused("does not divide", () -> Range.of(10).withLocal(4));
    assertRefused("at least 1", () -> Range.of(0));
    assertRefused("2^63", () -> Range.of(1L << 32, 1L << 32));
    assertRefused("2 dimensions", () -> Range.of(4).withOffset(1, 1));
    assertRefused(
        "at most 1024", () -> queue.launch(set.with(out, 0), Range.of(2048).withLocal(2048)));
    assertRefused("requires", () -> queue.launch(fixed, Range.of(8, 2).withLocal(4, 2)));
    assertRefused("does not divide", () -> queue.launch(fixed, Range.of(8)));
    queue.launch(fixed, Range.of(16, 4));
    assertEquals(82, readInts(queue, out)[0]);
  }

  @Test
  void regionsOutsideABufferAreRefused() {
    assertRefused("do not fit", () -> queue.write(out, 4, IntBuffer.allocate(2)));
    assertRefused("do not fit", () -> queue.read(out, -4, IntBuffer.allocate(1)));
    assertRefused("do not fit", () -> queue.copy(out, Long.MAX_VALUE, out, 0, 4));
    assertRefused("overlap", () -> queue.copy(out, 0, out, 2, 4));
    assertRefused("cannot fill", () -> queue.fill(out, 0, 6, IntBuffer.allocate(1)));
    assertRefused("read-only", () -> queue.read(out, 0, IntBuffer.allocate(1).asReadOnlyBuffer()));
  }

  @Test
  void useAfterCloseIsAnException() {
    KernelCall call = set.with(out, 0);
    Event event = queue.launch(call, Range.of(1));
    event.close();
    assertClosed("event", () -> queue.launch(call, Range.of(1), event));
    out.close();
    assertClosed("buffer", () -> queue.launch(call, Range.of(1)));
    assertClosed("buffer", () -> queue.read(out, 0, IntBuffer.allocate(1)));
    program.close();
    assertClosed("program", () -> set.with(null, 0));
    device.close();
    assertClosed("queue", queue::finish);
    assertClosed("device", () -> device.allocate(1));
  }

  private static void assertRefused(String text, Executable action) {
    assertMessage(IllegalArgumentException.class, text, action);
  }

  private static void assertClosed(String what, Executable action) {
    assertMessage(IllegalStateException.class, "the " + what + " is closed", action);
  }

  private static void assertMessage(
      Class<? extends Exception> type, String text, Executable action) {
    String message = assertThrows(type, action).getMessage();
    assertTrue(message.contains(text), message);
  }
}
