package org.cljptx.test.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cljptx.runtime.Buffer;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.Event;
import org.cljptx.runtime.Fault;
import org.cljptx.runtime.Kernel;
import org.cljptx.runtime.KernelCall;
import org.cljptx.runtime.Program;
import org.cljptx.runtime.Queue;
import org.cljptx.runtime.Range;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the kernels of races.cl, which says what each must report. */
class RaceCheckTest {
  private static final Pattern KERNEL = Pattern.compile("KERNEL\\((\\w+)\\) \\{");
  private static final Pattern RACE = Pattern.compile("// race(?:: (.*))?");
  private static final Range RANGE = Range.of(256).withLocal(64);

  private final Device device =
      Device.cpu(CpuOptions.defaults().withTimeLimit(Duration.ofMinutes(1)));

  @AfterEach
  void close() {
    device.close();
  }

  @TestFactory
  Stream<DynamicTest> unoptimised() throws IOException {
    return tests("-O0");
  }

  @TestFactory
  Stream<DynamicTest> optimised() throws IOException {
    return tests("-O3");
  }

  @Test
  void oneBufferForTwoParameters() {
    String source =
        "kernel void k(global int *to, global const int *from) {\n"
            + "  to[get_global_id(0)] = from[get_global_id(0) + 1]; }";
    Kernel kernel = Kernels.load(device, source).kernel("k");
    Buffer buffer = buffer();
    Queue queue = device.newQueue();
    assertEquals(List.of(), queue.launch(kernel.with(buffer, buffer()), RANGE).faults());

    Event launch = queue.launch(kernel.with(buffer, buffer), RANGE);
    List<Fault> faults = assertThrows(DeviceException.class, launch::await).faults();
    assertEquals(launch.faults(), faults);
    assertEquals(List.of(Fault.Kind.DATA_RACE), faults.stream().map(Fault::kind).toList());
    assertEquals(
        List.of(List.of(1L), List.of(0L)),
        faults.get(0).places().stream().map(at -> at.workItem().orElseThrow().globalId()).toList());
  }

  /** Not in races.cl, whose fences excuse every volatile read that decides a branch. */
  @Test
  void volatileReadsBeforeAtomics() {
    String source =
        """
        #define BIN ((4 * get_group_id(0) + get_local_id(0)) % 20 * 2 + 1) / 3 * 5 % 7 + 1
        kernel void k(volatile global int *best, volatile global int *bins) {
          int mine = get_global_id(0);
          if (best[0] < mine) atomic_max(best, mine);
          if (bins[BIN] < mine) atomic_max(&bins[BIN], mine);
        }
        """;
    Kernel kernel = Kernels.load(device, source).kernel("k");
    Event launch = device.newQueue().launch(kernel.with(buffer(), buffer()), RANGE);
    assertEquals(List.of(), launch.faults());
  }

  private Stream<DynamicTest> tests(String level) throws IOException {
    String source;
    try (InputStream text = getClass().getResourceAsStream("races.cl")) {
      source = new String(text.readAllBytes(), UTF_8);
    }
    Program program = Kernels.load(device, source, level, "-cl-std=CL2.0");
    Map<String, Map<Integer, String>> kernels = new LinkedHashMap<>();
    Map<Integer, String> races = new HashMap<>();
    List<String> lines = source.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher start = KERNEL.matcher(lines.get(i));
      if (start.lookingAt()) {
        races = new HashMap<>();
        kernels.put(start.group(1), races);
      }
      Matcher race = RACE.matcher(lines.get(i));
      if (race.find()) {
        races.put(i + 1, Objects.toString(race.group(1), "data race"));
      }
    }
    return kernels.entrySet().stream()
        .map(
            kernel ->
                dynamicTest(
                    kernel.getKey() + " " + level,
                    () -> check(program.kernel(kernel.getKey()), kernel.getValue())));
  }

  private void check(Kernel kernel, Map<Integer, String> races) {
    KernelCall call = kernel.with(buffer(), buffer(), buffer());
    List<Fault> faults;
    try (Queue queue = device.newQueue()) {
      Event launch = queue.launch(call, RANGE);
      faults = launch.faults();
      if (faults.isEmpty()) {
        launch.await();
      }
    }
    String reports = faults.toString();
    Set<Integer> lines =
        faults.stream()
            // A read that overtakes its write may also find the memory unset.
            .filter(fault -> races.isEmpty() || fault.kind() == Fault.Kind.DATA_RACE)
            .flatMap(fault -> fault.places().stream())
            .map(place -> place.calls().get(place.calls().size() - 1).line())
            .collect(toSet());
    assertEquals(races.keySet(), lines, reports);
    races.values().forEach(text -> assertTrue(reports.contains(text), text + " in " + reports));
  }

  private Buffer buffer() {
    return device.allocate(1024 * Integer.BYTES);
  }
}
