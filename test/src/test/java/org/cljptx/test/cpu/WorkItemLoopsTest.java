package org.cljptx.test.cpu;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.cljptx.CljPtx;
import org.cljptx.CompileOptions;
import org.cljptx.Source;
import org.cljptx.internal.cpu.CpuProgram;
import org.cljptx.internal.cpu.loops.LoopLowering;
import org.cljptx.program.KernelDescription;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.Event;
import org.cljptx.runtime.Fault;
import org.cljptx.runtime.Range;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which kernels run as loops when there are no checks. The execution suite has their results. */
class WorkItemLoopsTest {
  @Test
  void theKernelsThatTestLoopsRunAsLoops() {
    Path file = Path.of(System.getProperty("cljptx.root"), "test/exec/runtime/work-item-loops.cl");
    CpuProgram program = compile(Source.ofFile(file));
    for (KernelDescription kernel : program.kernels()) {
      assertTrue(LoopLowering.compile(program, kernel.name()).isPresent(), kernel.name());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (int i = 0; i < x[1]; i++) atomic_inc(x + 2 + i);",
        "x[1 + atomic_inc(x)] = 1;",
        "x[0] = (size_t)(x + x[1]) % 16;",
        "x[0] = x[1] / x[2];"
      })
  void runsAsLoops(String body) {
    assertTrue(LoopLowering.compile(withBody(body), "k").isPresent());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (atomic_cmpxchg(x, 0, 1)) {}",
        "while (!*(volatile global int *)x) {}",
        "x[0] = sub_group_reduce_add(x[1]);",
        "printf(\"%d\", x[0]);",
        "*(global int *global *)x = x;",
        "*(global ulong *)x = (ulong)x;",
        "**(global int *global *)x = 1;",
        "static global int calls; x[0] = calls++;",
        "if (x[0]) __builtin_trap();",
        "int big[1 << 24]; big[x[0]] = 1; x[1] = big[x[2]];"
      })
  void takesTheGeneralPath(String body) {
    assertFalse(LoopLowering.compile(withBody(body), "k").isPresent());
  }

  @Test
  void aBarrierThatSomeWorkItemsMissEndsTheLaunch() {
    CpuProgram program =
        withBody("if (get_global_id(0) == 6) return; barrier(CLK_GLOBAL_MEM_FENCE); x[0] = 1;");
    try (Device device = Device.cpu(CpuOptions.defaults().withChecks(Set.of()))) {
      var call = device.load(program).kernel("k").with(device.allocate(4));
      Event launch = device.newQueue().launch(call, Range.of(12).withLocal(4));
      Fault fault = assertThrows(DeviceException.class, launch::await).faults().get(0);
      assertEquals("not all work-items of group 1 reach the same barrier", fault.message());
    }
  }

  @Test
  void anInterruptionEndsTheLaunch() {
    CpuProgram program = withBody("atomic_inc(x);");
    try (Device device = Device.cpu(CpuOptions.defaults().withChecks(Set.of()))) {
      var call = device.load(program).kernel("k").with(device.allocate(4));
      Event launch = device.newQueue().launch(call, Range.of(1L << 50));
      launch.interrupt();
      Fault fault = assertThrows(DeviceException.class, launch::await).faults().get(0);
      assertEquals(Fault.Kind.STOPPED, fault.kind());
    }
  }

  private static CpuProgram withBody(String body) {
    return compile(Source.ofText("k.cl", "kernel void k(global int *x) { " + body + " }"));
  }

  private static CpuProgram compile(Source source) {
    var options = CompileOptions.builder().forCpu().flags(List.of("-cl-std=CL2.0")).build();
    return (CpuProgram) CljPtx.compile(source, options).program();
  }
}
