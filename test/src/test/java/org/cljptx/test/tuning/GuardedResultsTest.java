package org.cljptx.test.tuning;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.cljptx.CljPtx;
import org.cljptx.CompileOptions;
import org.cljptx.internal.program.Prospects;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.runtime.Argument;
import org.cljptx.internal.runtime.variants.LaunchLayout;
import org.cljptx.program.Abi;
import org.cljptx.program.PtxProgram;
import org.cljptx.test.host.Executable;
import org.cljptx.test.host.Memory;
import org.cljptx.test.host.NdRange;
import org.cljptx.test.toolchain.RuntimeHost;
import org.cljptx.test.toolchain.Source;
import org.cljptx.test.toolchain.Toolchain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Runs the code that the guards pick, as it was optimised for a GPU, on the CPU device. */
@Timeout(120)
class GuardedResultsTest {
  private static final String KERNEL =
      """
      kernel void advance(global int *out, global const int *in, int k) {
        size_t i = get_global_id(0);
        out[i] = in[i] + k;
        out[i] += in[i] + get_global_size(0) + get_local_size(0);
      }
      """;
  private static final int LENGTH = 8192;

  /** With groups as small and as many as the usual ones, variants join them. */
  private record Launch(int k, int groups, int local, int offset, boolean aliased) {
    static final Launch USUAL = new Launch(7, 2048, 2, 0, false);

    static Launch nearUsual(SplittableRandom random) {
      int change = random.nextInt(10);
      return new Launch(
          change == 0 ? 8 : 7,
          change == 1 ? 2049 : 2048,
          change == 2 ? 1 : 2,
          change == 3 ? 6 : 0,
          change == 4);
    }

    int expected(int i) {
      boolean inRange = i >= offset && i < offset + groups * local;
      return inRange ? i + k + (aliased ? i + k : i) + groups * local + local : i;
    }
  }

  @Test
  void eachLaunchGetsItsOwnResult() throws Exception {
    var options = CompileOptions.builder().abi(Abi.CUDA).build();
    var program =
        (PtxProgram) CljPtx.compile(org.cljptx.Source.ofText("k.cl", KERNEL), options).program();
    var layout =
        new LaunchLayout(
            LaunchLayout.slotsOf(program.kernels().get(0).parameters()),
            Prospects.in(program.ptx()).get("advance"));
    Map<Optional<Variant>, Executable> codes = new HashMap<>();
    var random = new SplittableRandom(1);
    try (RuntimeHost cpu = RuntimeHost.uncheckedCpu();
        var run = new SimulatedRun(layout, new SimulatedRun.Cache())) {
      Toolchain toolchain = Toolchain.optimizedForGpu("gpu", cpu);
      List<Memory> buffers = List.of(cpu.allocate(4 * LENGTH), cpu.allocate(4 * LENGTH));
      for (int i = 0; i < 100; i++) {
        Launch launch = i < 20 ? Launch.USUAL : Launch.nearUsual(random);
        Optional<Variant> variant = route(run, launch);
        Executable code =
            codes.computeIfAbsent(
                variant,
                key -> {
                  List<String> flags = key.stream().map(each -> "--variant=" + each).toList();
                  return toolchain.build(new Source("k", KERNEL, flags)).orElseThrow();
                });
        assertArrayEquals(
            IntStream.range(0, LENGTH).map(launch::expected).toArray(),
            execute(code, variant, launch, buffers),
            () -> launch + " by " + variant);
        run.rest();
      }
    }
    Set<Optional<Variant>> used = codes.keySet();
    assertTrue(used.size() > 3, used::toString);
    assertTrue(used.stream().anyMatch(each -> each.toString().contains("groups:")), used::toString);
  }

  private static Optional<Variant> route(SimulatedRun run, Launch launch) {
    var out = new SimulatedRun.Span(1 << 20, 4 * LENGTH);
    var in = launch.aliased ? out : new SimulatedRun.Span(2 << 20, 4 * LENGTH);
    return run.launch(
        TunerTest.grid(launch.groups, launch.local, launch.offset),
        List.of(new Argument.Pointer(out), new Argument.Pointer(in), TunerTest.number(launch.k)),
        variant -> variant.isPresent() ? 20_000 : 30_000);
  }

  private static int[] execute(
      Executable code, Optional<Variant> variant, Launch launch, List<Memory> buffers) {
    ByteBuffer bytes = ByteBuffer.allocateDirect(4 * LENGTH).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(IntStream.range(0, LENGTH).toArray());
    buffers.forEach(buffer -> buffer.write(bytes));
    NdRange own =
        NdRange.of((long) launch.groups * launch.local)
            .withLocal(launch.local)
            .withOffset(launch.offset);
    NdRange range =
        variant
            .filter(each -> !each.global().isEmpty())
            .map(each -> new NdRange(each.launchedGlobal(), each.launchedLocal(), own.offset()))
            .orElse(own);
    code.launch(
        "advance", range, List.of(buffers.get(0), buffers.get(launch.aliased ? 0 : 1), launch.k));
    buffers.get(0).readInto(bytes);
    int[] values = new int[LENGTH];
    bytes.asIntBuffer().get(values);
    return values;
  }
}
