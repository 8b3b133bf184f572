package org.cljptx.test.runtime;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.List;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.Device;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.Event;
import org.cljptx.runtime.Fault;
import org.cljptx.runtime.Range;
import org.junit.jupiter.api.Test;

/** Launches on the CPU device that would never end. */
class StoppedLaunchTest {
  private static final String SOURCE =
      """
      kernel void endless(global int *x) {
        while (x[0] == 0) {}
      }
      kernel void wide(global int *x) {}
      kernel void waits_for_a_failed_group(volatile global int *x) {
        if (get_global_id(0) == 0) x[-1] = 1;
        while (x[0] == 0) {}
      }
      """;

  @Test
  void interruptionFailsTheLaunch() {
    try (Device device = Device.cpu()) {
      Event launch = launch(device, "endless", 4);
      launch.interrupt();
      DeviceException failure = assertThrows(DeviceException.class, launch::await);
      assertEquals(Fault.Kind.STOPPED, failure.faults().get(0).kind());
      assertTrue(failure.faults().get(0).message().startsWith("the launch was interrupted"));
    }
  }

  @Test
  void timeLimitStopsAKernelWithoutLoops() {
    try (Device device = Device.cpu(CpuOptions.defaults().withTimeLimit(Duration.ofMillis(20)))) {
      String message = launch(device, "wide", 1L << 40).faults().get(0).message();
      assertTrue(message.matches("the launch passed its time limit of 0.02 s, after .*"), message);
    }
  }

  @Test
  void aFaultStopsTheLaterGroups() {
    try (Device device = Device.cpu()) {
      List<Fault> faults = launch(device, "waits_for_a_failed_group", 4).faults();
      assertEquals(List.of(Fault.Kind.INVALID_ACCESS), faults.stream().map(Fault::kind).toList());
    }
  }

  private static Event launch(Device device, String kernel, long items) {
    var call = Kernels.load(device, SOURCE).kernel(kernel).with(device.allocate(4));
    return device.newQueue().launch(call, Range.of(items).withLocal(1));
  }
}
