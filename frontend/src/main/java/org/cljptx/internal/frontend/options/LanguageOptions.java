package org.cljptx.internal.frontend.options;

import java.util.Map;
import java.util.Set;

/**
 * What a source file means, beyond its text.
 *
 * @param math the floating-point options, completed with those that they imply
 * @param target the values of those target macros that are defined
 */
public record LanguageOptions(
    LanguageVersion version,
    Set<MathOption> math,
    Purpose purpose,
    Map<TargetMacro, Integer> target) {
  /** What the source is compiled for. */
  public enum Purpose {
    /** A program for the GPU: {@code __NVPTX__} is defined and inline PTX is allowed. */
    GPU,
    /** A program for the CPU device. */
    CPU,
    /** The device library: it defines built-ins, and nothing is contracted or approximated. */
    LIBRARY
  }

  public LanguageOptions {
    math = MathOption.withImplied(math);
    target = Map.copyOf(target);
  }

  /** Options that name no target. */
  public LanguageOptions(LanguageVersion version, Set<MathOption> math, Purpose purpose) {
    this(version, math, purpose, Map.of());
  }

  /** The options that the device library is compiled with. */
  public static LanguageOptions forLibrary() {
    return new LanguageOptions(
        LanguageVersion.CL_3_0, Set.of(MathOption.CORRECTLY_ROUNDED_DIVIDE_SQRT), Purpose.LIBRARY);
  }

  public boolean has(MathOption option) {
    return math.contains(option);
  }

  public boolean has(Extension extension) {
    return extension.isAvailableIn(version);
  }

  /** A program that tests for cooperative matrices takes its other path on GPUs that lack them. */
  public boolean hasMacroFor(Extension extension) {
    Integer sm = target.get(TargetMacro.ARCH);
    return extension.hasMacroIn(version) && (sm == null || extension.isOfferedBy(sm));
  }

  /** Whether programs for 1.2 keep their meaning where later versions would change it. */
  public boolean toleratesVersion12() {
    return version == LanguageVersion.DEFAULT;
  }

  public boolean isLibrary() {
    return purpose == Purpose.LIBRARY;
  }
}
