package org.cljptx.test.differential;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.cljptx.test.host.Host;
import org.cljptx.test.opencl.OpenClDevice;
import org.cljptx.test.toolchain.RuntimeHost;

/** Opens each device once, when it is first needed. */
final class Devices implements AutoCloseable {
  private final Map<String, Host> opened = new HashMap<>();

  RuntimeHost cpu() {
    return (RuntimeHost) opened.computeIfAbsent("cpu", name -> RuntimeHost.cpu());
  }

  RuntimeHost uncheckedCpu() {
    return (RuntimeHost) opened.computeIfAbsent("unchecked", name -> RuntimeHost.uncheckedCpu());
  }

  RuntimeHost gpu() {
    return (RuntimeHost) opened.computeIfAbsent("gpu", name -> RuntimeHost.gpu());
  }

  OpenClDevice pocl() {
    return platform("PoCL", OpenClDevice::pocl);
  }

  OpenClDevice nvidia() {
    return platform("NVIDIA's OpenCL", OpenClDevice::nvidia);
  }

  @Override
  public void close() {
    opened.values().forEach(Host::close);
  }

  private OpenClDevice platform(String name, Supplier<Optional<OpenClDevice>> finder) {
    return (OpenClDevice)
        opened.computeIfAbsent(
            name,
            key ->
                finder
                    .get()
                    .orElseThrow(() -> new IllegalStateException(name + " is not installed")));
  }
}
