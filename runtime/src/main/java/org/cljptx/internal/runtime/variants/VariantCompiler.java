package org.cljptx.internal.runtime.variants;

import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.cljptx.program.PtxProgram;
import org.cljptx.runtime.DeviceInfo;

/** Compiles variants in this process. It is a service, which the runtime can do without. */
public interface VariantCompiler {
  /**
   * Returns nothing if the compiler does not know the program.
   *
   * @param bundle the source that a generated class carries; none for a program that this process
   *     has compiled
   */
  Optional<VariantSource> sourceOf(
      PtxProgram program, DeviceInfo gpu, Optional<Supplier<String>> bundle);

  /** Looks for the service only when a GPU asks. */
  static Provenance provenance(Optional<Supplier<String>> bundle) {
    return (program, gpu) ->
        ServiceLoader.load(VariantCompiler.class, VariantCompiler.class.getClassLoader())
            .findFirst()
            .flatMap(compiler -> compiler.sourceOf(program, gpu, bundle));
  }
}
