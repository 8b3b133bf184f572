package org.cljptx.internal.opencl.variants;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.runtime.variants.VariantSource;

/** Knows the PTX that clj-ptx has made, also where a host has kept it in a cache of its own. */
public interface Origins {
  /**
   * A program whose kernels may have variants.
   *
   * @param ticket what another process must keep to have the source {@linkplain #redeem again}
   */
  record Known(List<Subject> subjects, VariantSource source, Supplier<Message> ticket) {}

  /**
   * Recognises a binary.
   *
   * @param gpu tells GPUs apart on which other variants might win
   */
  Optional<Known> recognise(byte[] binary, byte[] gpu);

  VariantSource redeem(Message ticket);

  /** Cuts short the compilation of all variants. */
  void stopCompilers();
}
