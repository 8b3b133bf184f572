package org.cljptx.internal.service;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.cljptx.CljPtx;
import org.cljptx.Compilation;
import org.cljptx.CompileOptions;
import org.cljptx.Output;
import org.cljptx.Source;
import org.cljptx.internal.program.Variant;
import org.cljptx.program.PtxProgram;

/**
 * All that went into a program which this process has compiled, so that the runtime can have
 * variants of it, whatever has become of its files.
 *
 * @param contents those of each source, by its name
 * @param given the macros of the options, and the headers in memory
 * @param lookups as {@link Compilation#headerLookups} has them
 */
public record Recipe(
    List<Map.Entry<String, byte[]>> contents,
    CompileOptions options,
    List<String> given,
    Map<String, Optional<String>> lookups) {
  /** A program is a plain value, with no place for this. An entry goes when its PTX does. */
  private static final Map<String, Recipe> BY_PTX =
      Collections.synchronizedMap(new WeakHashMap<>());

  public void attachTo(PtxProgram program) {
    BY_PTX.remove(program.ptx()); // The entry must live as long as this string, not an equal one.
    BY_PTX.put(program.ptx(), this);
  }

  static Optional<Recipe> of(PtxProgram program) {
    return Optional.ofNullable(BY_PTX.get(program.ptx())).filter(Recipe::isRepeatable);
  }

  private boolean isRepeatable() {
    return contents.stream()
        .noneMatch(source -> ClockMacros.occurIn(source.getValue(), given, lookups.values()));
  }

  /**
   * Gives nothing if the compiler refuses or fails, or finds a header that was not there before.
   */
  Optional<String> compile(Variant variant) {
    CompileOptions.Builder changed =
        options.toBuilder().outputs(Set.of(Output.PTX)).flags(List.of("--variant=" + variant));
    lookups.forEach((path, found) -> found.ifPresent(text -> changed.header(path, text)));
    List<Source> sources = new ArrayList<>();
    contents.forEach(source -> sources.add(Source.ofBytes(source.getKey(), source.getValue())));
    Compilation compilation;
    try {
      compilation = CljPtx.compile(sources, changed.build());
    } catch (IllegalStateException internalError) {
      return Optional.empty();
    }
    boolean same = compilation.headerLookups().values().stream().noneMatch(Optional::isPresent);
    return compilation.succeeded() && same ? Optional.of(compilation.ptx()) : Optional.empty();
  }
}
