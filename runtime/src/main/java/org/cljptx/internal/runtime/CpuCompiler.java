package org.cljptx.internal.runtime;

import java.util.ServiceLoader;
import org.cljptx.program.CompiledProgram;
import org.cljptx.runtime.DeviceException;

/** Compiles the source that a generated class carries, for the CPU device. It is a service. */
public interface CpuCompiler {
  /** Throws a {@link DeviceException} with the diagnostics if the source has errors. */
  CompiledProgram compile(String bundle);

  static CpuCompiler find() {
    return ServiceLoader.load(CpuCompiler.class, CpuCompiler.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new DeviceException(
                    "compiling for the CPU device needs org.cljptx:clj-ptx on the class path"));
  }
}
