package org.cljptx.internal.driver;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.backend.pass.PassOptions;
import org.cljptx.internal.backend.variant.Variants;
import org.cljptx.internal.frontend.codegen.CodegenOptions;
import org.cljptx.internal.frontend.codegen.CodegenOptions.DebugLevel;
import org.cljptx.internal.frontend.diag.WarningOptions;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.options.LanguageVersion;
import org.cljptx.internal.frontend.options.MathOption;
import org.cljptx.internal.frontend.pp.PreprocessorOptions;
import org.cljptx.internal.link.target.Architecture;
import org.cljptx.internal.link.target.LinkOptions;
import org.cljptx.internal.link.target.MathMode;
import org.cljptx.internal.link.target.PtxVersion;
import org.cljptx.program.Abi;
import org.jspecify.annotations.Nullable;

/**
 * All that the {@link CompilerFlag}s decide, and what that means to each stage. Equal settings give
 * equal output, and print alike, so their text can key a cache.
 *
 * @param gpu the architecture as it was asked for; the PTX may target an older one
 * @param ptxVersion the version to write, or null for the oldest that suffices
 * @param errorLimit the errors after which to stop, or 0 for none
 * @param verifyPrefixes the prefixes of the expectations to verify; none without {@code -verify}
 */
public record Settings(
    PreprocessorOptions preprocessor,
    LanguageVersion version,
    Set<MathOption> math,
    boolean strictAliasing,
    String gpu,
    Architecture architecture,
    Abi abi,
    @Nullable PtxVersion ptxVersion,
    int maxRegisters,
    int optimizationLevel,
    DebugLevel debugLevel,
    PassOptions passes,
    Insight insight,
    Variants.Request variants,
    List<String> warningFlags,
    int errorLimit,
    List<String> verifyPrefixes) {
  public Settings {
    Set<MathOption> ordered = EnumSet.noneOf(MathOption.class);
    ordered.addAll(math);
    math = Collections.unmodifiableSet(ordered);
    warningFlags = List.copyOf(warningFlags);
    verifyPrefixes = List.copyOf(verifyPrefixes);
  }

  /** Reads flags, and throws a {@link UsageException} for the first one that is wrong. */
  public static Settings of(List<String> flags) {
    return new SettingsBuilder().flags(flags).build();
  }

  public LanguageOptions language(boolean forCpu) {
    return new LanguageOptions(
        version,
        math,
        forCpu ? LanguageOptions.Purpose.CPU : LanguageOptions.Purpose.GPU,
        target(forCpu).macros());
  }

  public Target target(boolean forCpu) {
    return forCpu ? Target.CPU : Target.gpu(architecture, abi);
  }

  public WarningOptions warnings() {
    return WarningOptions.parse(warningFlags);
  }

  /**
   * The CPU device always gets line tables, as it reports faults by line. It reports unset
   * variables, which a zero would hide.
   */
  public CodegenOptions codegen(boolean forCpu, CodegenOptions.Roots roots) {
    return new CodegenOptions(
        forCpu ? DebugLevel.LINE_TABLES : debugLevel,
        optimizationLevel > 0,
        strictAliasing,
        /* zeroesUnsetVariables= */ !forCpu,
        /* marksForChecks= */ forCpu,
        roots);
  }

  public LinkOptions link() {
    Set<MathMode> libraryMath = EnumSet.noneOf(MathMode.class);
    for (MathOption option : MathOption.withImplied(math)) {
      switch (option) {
        case UNSAFE_MATH_OPTIMIZATIONS -> libraryMath.add(MathMode.RELAXED);
        case FINITE_MATH_ONLY -> libraryMath.add(MathMode.FINITE);
        case DENORMS_ARE_ZERO -> libraryMath.add(MathMode.FLUSH_DENORMALS);
        case CORRECTLY_ROUNDED_DIVIDE_SQRT -> libraryMath.add(MathMode.PRECISE_DIVIDE_SQRT);
        default -> {}
      }
    }
    return new LinkOptions(
        abi, architecture, ptxVersion, optimizationLevel, libraryMath, maxRegisters);
  }
}
