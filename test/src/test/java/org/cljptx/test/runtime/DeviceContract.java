package org.cljptx.test.runtime;

import static org.cljptx.test.runtime.Kernels.readInts;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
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
import org.cljptx.runtime.LocalMemory;
import org.cljptx.runtime.Program;
import org.cljptx.runtime.Queue;
import org.cljptx.runtime.Range;
import org.cljptx.runtime.Sampler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What must hold on every device. */
abstract class DeviceContract {
  private Device device;
  private Queue queue;

  abstract Device open();

  @BeforeEach
  void openDevice() {
    device = open();
    queue = device.newQueue();
  }

  @AfterEach
  void closeDevice() {
    if (device != null) {
      device.close();
    }
  }

  @Test
  void transfersRespectOffsetsPositionsAndByteOrder() {
    Buffer buffer = device.allocate(24);
    ShortBuffer shorts = ShortBuffer.wrap(new short[] {9, 1, 2, 9}, 1, 2);
    queue.write(buffer, 4, shorts);
    queue.write(buffer, 8, DoubleBuffer.wrap(new double[] {1.0}));
    queue.copy(buffer, 4, buffer, 20, 4);
    assertArrayEquals(new int[] {0, 0x20001, 0, 0x3ff00000, 0, 0x20001}, readInts(queue, buffer));
    assertEquals(1, shorts.position());

    ByteBuffer direct = ByteBuffer.allocateDirect(3);
    queue.read(buffer, 13, direct).await();
    assertEquals(ByteBuffer.wrap(new byte[] {0, (byte) 0xf0, 0x3f}), direct);
  }

  @Test
  void largeTransfersArriveWhole() {
    int[] values = new Random(1).ints(2_500_003).toArray();
    assertArrayEquals(values, readInts(queue, device.upload(IntBuffer.wrap(values))));
  }

  /** The larger ones take several copies on a GPU. */
  @ParameterizedTest
  @CsvSource({
    "IMAGE1D, 777, 1, 1",
    "IMAGE1D_BUFFER, 300001, 1, 1",
    "IMAGE1D_ARRAY, 33, 7, 1",
    "IMAGE2D, 1001, 603, 1",
    "IMAGE2D_ARRAY, 901, 700, 2",
    "IMAGE3D, 13, 5, 9"
  })
  void imagesStartAsZerosAndKeepWhatIsWritten(ImageShape.Type type, int x, int y, int z) {
    var shape = new ImageShape(type, List.of(x, y, z).subList(0, type.coordinates()));
    Image image =
        device.allocate(shape, new ImageFormat(ChannelOrder.RG, ChannelType.SIGNED_INT32));
    int[] values = new Random(1).ints(2 * shape.pixels()).toArray();
    int[] found = values.clone();
    queue.read(image, IntBuffer.wrap(found)).await();
    assertArrayEquals(new int[values.length], found);
    queue.write(image, IntBuffer.wrap(values));
    queue.read(image, IntBuffer.wrap(found)).await();
    assertArrayEquals(values, found);
  }

  @Test
  void aKernelReadsTheImageThatAnotherWrote() {
    Kernel step =
        Kernels.load(
                device,
                """
                kernel void step_up(image2d_t from, sampler_t s, write_only image2d_t to) {
                  int2 at = (int2)(get_global_id(0), get_global_id(1));
                  write_imagei(to, at, read_imagei(from, s, at - (int2)(1, 0)) + 1);
                }
                """)
            .kernel("step_up");
    var shape = ImageShape.of(ImageShape.Type.IMAGE2D, 5, 1);
    var format = new ImageFormat(ChannelOrder.R, ChannelType.SIGNED_INT32);
    Image[] images = {device.allocate(shape, format), device.allocate(shape, format)};
    var border = new Sampler(false, Sampler.Addressing.CLAMP, Sampler.Filter.NEAREST);
    for (int i = 0; i < 4; i++) {
      queue.launch(step.with(images[i % 2], border, images[1 - i % 2]), Range.of(5, 1));
    }
    images[1].close();
    int[] found = new int[5];
    queue.read(images[0], IntBuffer.wrap(found)).await();
    assertArrayEquals(new int[] {1, 2, 3, 4, 4}, found);
  }

  @Test
  void fillRepeatsAPatternInsideItsRegion() {
    Buffer buffer = device.allocate(4 * 23);
    queue.fill(buffer, 4, 4 * 21, IntBuffer.wrap(new int[] {1, 2, 3}));
    queue.fill(buffer, 0, 0, IntBuffer.wrap(new int[] {7}));
    int[] expected = IntStream.range(0, 23).map(i -> i % 22 == 0 ? 0 : (i - 1) % 3 + 1).toArray();
    assertArrayEquals(expected, readInts(queue, buffer));
  }

  @Test
  void anAllocationThatCannotBeMetLeavesTheDeviceUsable() {
    assertThrows(DeviceException.class, () -> device.allocate(1L << 50));
    assertArrayEquals(new int[2], readInts(queue, device.allocate(8)));
  }

  @Test
  void everyKindOfArgumentArrives() {
    Kernel kernel =
        kernel(
            """
            typedef struct { char tag; long value; } pair;
            kernel void k(global long *out, char c, ulong u, short3 v, double d, pair p, uchar2 b,
                          constant int *table, global int *absent, float f) {
              out[0] = c; out[1] = u; out[2] = v.z; out[3] = d * f; out[4] = p.tag + p.value;
              out[5] = b.y; out[6] = table[1]; out[7] = absent == 0;
            }
            """);
    ByteBuffer pair = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
    pair.put(0, (byte) 2).putLong(8, 1L << 40);
    Buffer out = device.allocate(64);
    Buffer table = device.upload(IntBuffer.wrap(new int[] {5, 6}));
    short[] vector = {1, 2, -3};
    queue.launch(
        kernel.with(out, -7, -1L, vector, 2.5, pair, new int[] {1, 200}, table, null, 4f),
        Range.of(1));
    long[] actual = new long[8];
    queue.read(out, 0, LongBuffer.wrap(actual)).await();
    assertArrayEquals(new long[] {-7, -1, -3, 10, (1L << 40) + 2, 200, 6, 1}, actual);
  }

  @Test
  void localMemoryIsSharedWithinAGroupAndNeverBetweenGroups() {
    Kernel kernel =
        kernel(
            """
            kernel void k(global int *out, local char *odd, local int *passed) {
              local int declared[64];
              int me = get_local_id(0), value = get_global_id(0);
              odd[me % 3] = -1;
              for (int round = 0; round < 8; round++) {
                declared[me] = value;
                barrier(CLK_LOCAL_MEM_FENCE);
                passed[me] = declared[(me + 1) % 64];
                barrier(CLK_LOCAL_MEM_FENCE);
                value = passed[(me + 2) % 64];
              }
              out[get_global_id(0)] = value;
            }
            """);
    int items = 64 * 4096;
    List<Buffer> results = List.of(device.allocate(4L * items), device.allocate(4L * items));
    List<Event> launches = new ArrayList<>();
    for (Buffer out : results) {
      launches.add(
          device
              .newQueue()
              .launch(
                  kernel.with(out, new LocalMemory(3), new LocalMemory(256)),
                  Range.of(items).withLocal(64)));
    }
    int[] expected = IntStream.range(0, items).map(i -> i / 64 * 64 + (i + 24) % 64).toArray();
    for (Buffer out : results) {
      assertArrayEquals(expected, readInts(queue, out, launches.toArray(Event[]::new)));
    }
  }

  @Test
  void allOfTheLocalMemoryCanBeUsed() {
    Kernel kernel =
        kernel(
            """
            kernel void k(global int *out, local int *tile, int last) {
              if (get_local_id(0) == 1) tile[last] = 42;
              barrier(CLK_LOCAL_MEM_FENCE);
              out[get_local_id(0)] = tile[last];
            }
            """);
    int bytes = (int) device.info().localMemoryBytes();
    Buffer out = device.allocate(8);
    queue.launch(kernel.with(out, new LocalMemory(bytes), bytes / 4 - 1), Range.of(2));
    assertArrayEquals(new int[] {42, 42}, readInts(queue, out));
    assertThrows(
        IllegalArgumentException.class, () -> kernel.with(out, new LocalMemory(bytes + 1), 0));
  }

  @Test
  void rangesOfEveryShapeReachEachWorkItemOnce() {
    Kernel kernel =
        kernel(
            """
            kernel void k(global int *out) {
              size_t index = 0;
              for (int d = 2; d >= 0; d--) {
                size_t id = get_group_id(d) * get_local_size(d) + get_local_id(d);
                if (id + get_global_offset(d) != get_global_id(d)) return;
                index = index * get_num_groups(d) * get_local_size(d) + id;
              }
              out[index] += get_work_dim() + (get_global_offset(0) >> 30) + get_global_offset(2);
            }
            """);
    assertFills(kernel, Range.of(1009), 1009, 1);
    assertFills(kernel, Range.of(96).withOffset(1L << 33), 96, 1 + 8);
    assertFills(kernel, Range.of(64, 1), 64, 2);
    assertFills(kernel, Range.of(6, 10, 130).withOffset(0, 5, 20), 7800, 3 + 20);
    // Beyond CUDA's limits on a grid.
    assertFills(kernel, Range.of(2, 70_000).withLocal(2, 1), 140_000, 2);
    assertFills(kernel, Range.of(1, 1, 66_000).withLocal(1, 1, 1), 66_000, 3);
  }

  private void assertFills(Kernel kernel, Range range, int items, int value) {
    Buffer out = device.allocate(4L * items);
    queue.launch(kernel.with(out), range);
    assertArrayEquals(IntStream.range(0, items).map(i -> value).toArray(), readInts(queue, out));
  }

  @Test
  void programScopeVariablesAndStoredPointersOutliveALaunch() {
    Program program =
        Kernels.load(
            device,
            """
            global int total = 10;
            global int *global remembered;
            kernel void keep(global int *data) { total += data[0]; remembered = data + 1; }
            kernel void get(global int *out, global int *data) { out[0] = total + *remembered; }
            """);
    Buffer data = device.upload(IntBuffer.wrap(new int[] {5, 100}));
    Buffer out = device.allocate(4);
    queue.launch(program.kernel("keep").with(data), Range.of(1));
    queue.launch(program.kernel("get").with(out, data), Range.of(1));
    assertArrayEquals(new int[] {115}, readInts(queue, out));
  }

  @Test
  void commandsOfDifferentQueuesOverlap() {
    Kernel kernel =
        kernel(
            """
            kernel void k(volatile global int *flags, int me, long patience) {
              atomic_xchg(flags + me, 1);
              while (!atomic_or(flags + 1 - me, 0) && --patience > 0) {}
              flags[2 + me] = patience > 0;
            }
            """);
    Buffer flags = device.allocate(16);
    Queue other = device.newUntimedQueue();
    long patience = device.info().id().equals("cpu") ? 4_000_000_000L : 40_000_000L;
    queue.launch(kernel.with(flags, 0, patience), Range.of(1));
    Event second = other.launch(kernel.with(flags, 1, patience), Range.of(1));
    assertArrayEquals(new int[] {1, 1, 1, 1}, readInts(queue, flags, second));
  }

  @Test
  void randomEventGraphsRunInOrder() {
    Kernel kernel = kernel(EventGraph.SOURCE);
    for (int seed = 0; seed < 6; seed++) {
      new EventGraph(device, kernel, seed).check();
    }
  }

  @Test
  void closingWaitsForTheCommandsThatUseAResource() {
    Program program =
        Kernels.load(
            device,
            """
            kernel void k(global int *out, volatile global int *in) {
              for (int i = 0; i < 100000; i++) out[0] += in[0];
            }
            """);
    Buffer in = device.upload(IntBuffer.wrap(new int[] {3}));
    Buffer out = device.allocate(4);
    Event launch = queue.launch(program.kernel("k").with(out, in), Range.of(1));
    in.close();
    program.close();
    int[] result = new int[1];
    Event read = queue.read(out, 0, IntBuffer.wrap(result));
    device.close();
    assertEquals(Event.Status.COMPLETE, read.status());
    assertEquals(300_000, result[0]);
    assertTrue(launch.duration().toNanos() > 0);
  }

  private Kernel kernel(String source) {
    return Kernels.load(device, source).kernel("k");
  }
}
