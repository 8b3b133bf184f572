package org.cljptx.test.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cljptx.runtime.Buffer;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.Event;
import org.cljptx.runtime.Fault;
import org.cljptx.runtime.Image;
import org.cljptx.runtime.ImageFormat;
import org.cljptx.runtime.ImageShape;
import org.cljptx.runtime.Kernel;
import org.cljptx.runtime.KernelCall;
import org.cljptx.runtime.LocalMemory;
import org.cljptx.runtime.Program;
import org.cljptx.runtime.Queue;
import org.cljptx.runtime.Range;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The faults after which a kernel goes on: each must be reported, and nothing else. */
class CpuReportsTest {
  private static final Pattern KERNEL = Pattern.compile("KERNEL\\((\\w+)\\)");
  private static final Pattern REPORT = Pattern.compile("// reports: (.*)");
  private static final int WORDS = 4096;

  private final Device device = Device.cpu(new PrintStream(OutputStream.nullOutputStream()));
  private final Queue queue = device.newQueue();

  @AfterEach
  void close() {
    device.close();
  }

  @TestFactory
  Stream<DynamicTest> annotatedKernels() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (String file : List.of("uninitialized.cl", "warnings.cl")) {
      String source;
      try (InputStream text = getClass().getResourceAsStream(file)) {
        source = new String(text.readAllBytes(), UTF_8);
      }
      for (String level : List.of("-O0", "-O3")) {
        Program program = Kernels.load(device, source, level);
        expectations(source)
            .forEach(
                (name, expected) ->
                    tests.add(
                        dynamicTest(
                            name + " " + level,
                            () -> assertEquals(expected, reports(program.kernel(name))))));
      }
    }
    return tests.stream();
  }

  @Test
  void commandsAndLaunchesWriteBuffers() {
    Program program =
        Kernels.load(
            device,
            """
            kernel void put(global int *p, int i) { p[i] = 1; }
            kernel void use(global int *p, int i) { if (p[i] == 5) p[i] = 6; }""");
    Buffer first = device.allocateUnwritten(8 * Integer.BYTES);
    Buffer second = device.allocate(8 * Integer.BYTES);
    assertEquals(List.of(0, 1, 2, 3, 4, 5, 6, 7), unwritten(program, first));
    assertEquals(List.of(), unwritten(program, second));

    queue.write(first, 4, IntBuffer.allocate(1));
    queue.fill(first, 12, 12, IntBuffer.allocate(1));
    queue.launch(program.kernel("put").with(first, 7), Range.of(1));
    assertEquals(List.of(0, 2, 6), unwritten(program, first));

    queue.copy(first, 0, second, 4, 12);
    assertEquals(List.of(1, 3), unwritten(program, second));
    queue.copy(second, 16, first, 0, 4);
    assertEquals(List.of(2, 6), unwritten(program, first));
  }

  /** A large buffer gets its pattern and its shadow piece by piece. */
  @Test
  void distantPartsOfABufferStayUnwritten() {
    Program program =
        Kernels.load(device, "kernel void use(global int *p, int i) { if (p[i] == 5) p[i] = 6; }");
    int far = 1 << 20;
    Buffer large = device.allocateUnwritten(4L * far + 12);
    IntBuffer seen = IntBuffer.allocate(4);
    assertEquals(1, queue.read(large, 3L * far, seen).faults().size());
    queue.write(large, far - 4, IntBuffer.wrap(new int[] {1, 2}));
    assertEquals(List.of(), queue.read(large, far - 8, seen.clear()).faults());
    assertEquals(IntBuffer.wrap(new int[] {0xfefefefe, 1, 2, 0xfefefefe}), seen.clear());

    Buffer small = device.allocate(16);
    queue.copy(large, 4L * far + 4, small, 4, 8);
    queue.copy(small, 0, large, 2L * far, 16);
    assertEquals(List.of(1, 2), unwritten(program, small));
    assertEquals(List.of(1, 2, 4), unwritten(program, large.slice(2L * far, 20)));
    assertEquals(List.of(1), unwritten(program, large.slice(far, 8)));
    assertEquals(1, faults(program.kernel("use").with(large, far / 8), Range.of(1)).size());
  }

  @Test
  void aSamplerWithoutAnAddressModeMustStayInside() {
    Program program =
        Kernels.load(
            device,
            """
            kernel void k(global float4 *out, read_only image2d_t in, int x) {
              const sampler_t none = CLK_FILTER_NEAREST, edge = CLK_ADDRESS_CLAMP_TO_EDGE;
              const sampler_t smooth = CLK_FILTER_LINEAR | CLK_NORMALIZED_COORDS_TRUE;
              out[0] = read_imagef(in, edge, (int2)(x, 1));
              out[1] = read_imagef(in, none, (int2)(x, 1));
              out[2] = read_imagef(in, smooth, (float2)(x / 4.0f, 0));
            }""");
    Image image =
        device.allocate(
            ImageShape.of(ImageShape.Type.IMAGE2D, 4, 2),
            new ImageFormat(ImageFormat.ChannelOrder.R, ImageFormat.ChannelType.FLOAT));
    Buffer out = device.allocate(48);
    String report =
        "%s: read outside an image, at (%s, %s, 0), where CLK_ADDRESS_NONE leaves the colour undefined";
    for (int x : new int[] {-1, 0, 3, 4}) {
      assertEquals(
          x == 0 || x == 3
              ? List.of()
              : List.of(report.formatted(5, x, 1), report.formatted(6, x, 0)),
          faults(program.kernel("k").with(out, image, x), Range.of(1)).stream()
              .map(CpuReportsTest::abridge)
              .toList());
    }
  }

  @Test
  void localMemoryCountsWhatTheKernelUses() {
    Program program =
        Kernels.load(
            device,
            """
            kernel void other(global int *p) { local int big[20000]; p[0] = big[p[0]] = 1; }
            kernel void k(global int *p, local int *more) { local int t[8192]; t[p[0]] = 1; }""");
    Buffer p = device.allocate(Integer.BYTES);
    Kernel kernel = program.kernel("k");
    assertEquals(List.of(), faults(kernel.with(p, new LocalMemory(16384)), Range.of(1)));
    assertEquals(
        List.of("a work-group uses 49156 bytes of local memory, and NVIDIA's OpenCL offers 49152"),
        faults(kernel.with(p, new LocalMemory(16388)), Range.of(1)).stream()
            .map(Fault::message)
            .toList());
  }

  private List<Integer> unwritten(Program program, Buffer buffer) {
    return IntStream.range(0, (int) buffer.size() / Integer.BYTES)
        .filter(i -> !faults(program.kernel("use").with(buffer, i), Range.of(1)).isEmpty())
        .boxed()
        .toList();
  }

  private static Map<String, List<String>> expectations(String source) {
    Map<String, List<String>> byKernel = new LinkedHashMap<>();
    List<String> reports = new ArrayList<>();
    int number = 0;
    for (String line : source.lines().toList()) {
      number++;
      Matcher kernel = KERNEL.matcher(line);
      if (kernel.lookingAt()) {
        reports = new ArrayList<>();
        byKernel.put(kernel.group(1), reports);
      }
      Matcher report = REPORT.matcher(line);
      if (report.find()) {
        reports.add(number + ": " + report.group(1));
      }
    }
    byKernel.values().forEach(list -> list.sort(null));
    return byKernel;
  }

  /** Each report with its line in the kernel, and without the words that most of them share. */
  private List<String> reports(Kernel kernel) {
    try (Buffer in = device.upload(IntBuffer.wrap(IntStream.range(0, WORDS).toArray()));
        Buffer out = device.allocate(WORDS * Integer.BYTES);
        Buffer fresh = device.allocateUnwritten(WORDS * Integer.BYTES)) {
      KernelCall call = kernel.with(in, out, fresh, new LocalMemory(256));
      return faults(call, Range.of(256).withLocal(64)).stream()
          .map(CpuReportsTest::abridge)
          .sorted()
          .toList();
    }
  }

  private static String abridge(Fault fault) {
    List<Fault.Frame> calls = fault.places().get(0).calls();
    String message = fault.message().replaceAll("uninitialised value from | variable| buffer", "");
    return calls.get(calls.size() - 1).line() + ": " + message;
  }

  private List<Fault> faults(KernelCall call, Range range) {
    try {
      Event launch = queue.launch(call, range);
      launch.await();
      return launch.faults();
    } catch (DeviceException failure) {
      if (failure.faults().isEmpty()) {
        throw failure;
      }
      return failure.faults();
    }
  }
}
