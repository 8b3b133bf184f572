package org.cljptx.internal.cpu;

import java.io.PrintStream;
import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.CpuProvider;

/** Plugs the CPU device into the runtime. */
public final class CpuService implements CpuProvider {
  @Override
  public Backend open(PrintStream output) {
    return new CpuBackend(output);
  }
}
