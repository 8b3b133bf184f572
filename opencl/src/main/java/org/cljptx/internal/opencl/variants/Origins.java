package org.cljptx.internal.opencl.variants;

import java.util.List;
import java.util.Optional;
import org.cljptx.internal.runtime.variants.VariantSource;

/** Knows the PTX that clj-ptx has made, also where a host has kept it in a cache of its own. */
public interface Origins {
  Origins NONE = (binary, gpu) -> Optional.empty();

  /** A program whose kernels may have variants. */
  record Known(List<Subject> subjects, VariantSource source) {}

  /**
   * Recognises a binary.
   *
   * @param gpu tells GPUs apart on which other variants might win
   */
  Optional<Known> recognise(byte[] binary, byte[] gpu);
}
