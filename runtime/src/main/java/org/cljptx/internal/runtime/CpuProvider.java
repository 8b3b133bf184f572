package org.cljptx.internal.runtime;

import java.util.ServiceLoader;
import org.cljptx.runtime.CpuOptions;
import org.cljptx.runtime.DeviceException;

/** Opens the CPU device. It is a service, as it needs LLVM and the runtime does not. */
public interface CpuProvider {
  Backend open(CpuOptions options);

  /**
   * Its launches go on after most out-of-bounds accesses, as the program does after a launch. It
   * compiles a kernel only in {@link Backend.Entry#ready}.
   */
  Backend openForApplication(CpuOptions options);

  /** Throws a {@link DeviceException} if the CPU device is not on the class path. */
  static CpuProvider find() {
    return ServiceLoader.load(CpuProvider.class, CpuProvider.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () -> new DeviceException("the CPU device needs org.cljptx:clj-ptx on the class path"));
  }
}
