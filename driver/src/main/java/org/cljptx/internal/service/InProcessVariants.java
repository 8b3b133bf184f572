package org.cljptx.internal.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.cljptx.CljPtx;
import org.cljptx.Compilation;
import org.cljptx.internal.generate.SourceBundle;
import org.cljptx.internal.program.Variant;
import org.cljptx.internal.runtime.variants.VariantCompiler;
import org.cljptx.internal.runtime.variants.VariantSource;
import org.cljptx.program.PtxProgram;
import org.cljptx.runtime.DeviceInfo;

/** Compiles variants for the runtime, and keeps them in the cache of {@code exec}. */
public final class InProcessVariants implements VariantCompiler {
  /** An estimate of a compilation, by the size of the program's PTX. */
  private static final long NANOSECONDS_PER_BYTE = 5_000;

  @Override
  public Optional<VariantSource> sourceOf(
      PtxProgram program, DeviceInfo gpu, Optional<Supplier<String>> bundle) {
    return bundle.isPresent()
        ? Optional.of(kept(program, gpu, new Rebuilt(program, bundle.get())))
        : Recipe.of(program).map(recipe -> kept(program, gpu, recipe::compile));
  }

  private static VariantSource kept(
      PtxProgram program, DeviceInfo gpu, Function<Variant, Optional<String>> compiler) {
    String digest = Digests.of(program.ptx().getBytes(UTF_8));
    return new KeptVariants(
        ProgramCache.of(System.getenv()),
        KeptVariants.keyOf(CljPtx.version(), digest, gpu.name().getBytes(UTF_8)),
        compiler,
        program.ptx().length() * NANOSECONDS_PER_BYTE);
  }

  /** Another release may have made the program. Then its PTX differs, and it gets no variant. */
  private static final class Rebuilt implements Function<Variant, Optional<String>> {
    private final PtxProgram program;
    private final Supplier<String> bundle;
    private Optional<Recipe> recipe = Optional.empty();
    private boolean tried;

    Rebuilt(PtxProgram program, Supplier<String> bundle) {
      this.program = program;
      this.bundle = bundle;
    }

    private synchronized Optional<Recipe> recipe() {
      if (!tried) {
        tried = true;
        Compilation again = SourceBundle.compileFor(program.architecture(), bundle.get());
        if (again.succeeded() && again.ptx().equals(program.ptx())) {
          recipe = Recipe.of((PtxProgram) again.program());
        }
      }
      return recipe;
    }

    @Override
    public Optional<String> apply(Variant variant) {
      return recipe().flatMap(found -> found.compile(variant));
    }
  }
}
