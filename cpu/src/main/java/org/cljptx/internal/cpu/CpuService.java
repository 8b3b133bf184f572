package org.cljptx.internal.cpu;

import org.cljptx.internal.runtime.Backend;
import org.cljptx.internal.runtime.CpuProvider;
import org.cljptx.runtime.CpuOptions;

/** Plugs the CPU device into the runtime. */
public final class CpuService implements CpuProvider {
  @Override
  public Backend open(CpuOptions options) {
    return new CpuBackend(options, /* forApplication= */ false);
  }

  @Override
  public Backend openForApplication(CpuOptions options) {
    return new CpuBackend(options, /* forApplication= */ true);
  }
}
