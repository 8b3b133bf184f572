package org.cljptx.test.checks;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.DeviceException;
import org.cljptx.runtime.Fault;
import org.cljptx.test.host.Executable;
import org.cljptx.test.host.Memory;
import org.cljptx.test.host.Specimen;
import org.cljptx.test.toolchain.RuntimeHost;
import org.cljptx.test.toolchain.Source;
import org.cljptx.test.toolchain.Toolchain;

/** Runs a launch on the CPU device with all checks. */
final class CheckingDevice implements AutoCloseable {
  /** A loop whose counter was never set may not end. */
  private static final Duration TIME_LIMIT = Duration.ofSeconds(20);

  private final RuntimeHost host = RuntimeHost.cpu(CpuOptions.defaults().withTimeLimit(TIME_LIMIT));

  Report run(Specimen specimen, List<String> options) {
    var buffers = new IdentityHashMap<Object, Memory>();
    var source = new Source(specimen.name(), specimen.source(), options);
    try (Executable program = Toolchain.cljPtx("clj-ptx", host).build(source).orElseThrow()) {
      List<Object> arguments =
          specimen.arguments().stream()
              .map(
                  a ->
                      a instanceof ByteBuffer bytes
                          ? buffers.computeIfAbsent(a, k -> upload(bytes))
                          : a)
              .toList();
      program.launch(specimen.kernel(), specimen.range(), arguments);
      return new Report(Set.of(), "");
    } catch (DeviceException e) {
      if (e.faults().isEmpty()) {
        throw e;
      }
      return new Report(
          e.faults().stream()
              .filter(fault -> fault.severity() == Fault.Severity.ERROR)
              .map(CheckingDevice::finding)
              .collect(Collectors.toSet()),
          String.valueOf(e.getMessage()));
    } finally {
      buffers.values().forEach(Memory::close);
    }
  }

  private Memory upload(ByteBuffer contents) {
    Memory memory = host.allocate(contents.remaining());
    memory.write(contents);
    return memory;
  }

  private static Finding finding(Fault fault) {
    return switch (fault.kind()) {
      case DATA_RACE -> Finding.RACE;
      case UNINITIALIZED_VALUE -> Finding.UNINITIALIZED;
      default -> Finding.OTHER;
    };
  }

  @Override
  public void close() {
    host.close();
  }
}
