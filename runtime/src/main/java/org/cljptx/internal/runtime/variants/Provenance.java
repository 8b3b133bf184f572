package org.cljptx.internal.runtime.variants;

import java.util.Optional;
import org.cljptx.program.PtxProgram;
import org.cljptx.runtime.DeviceInfo;

/** Knows how a program was compiled, so that it can have variants. */
public interface Provenance {
  Optional<VariantSource> sourceOf(PtxProgram program, DeviceInfo gpu);
}
