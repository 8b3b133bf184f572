package org.cljptx;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.cljptx.internal.backend.pass.PassLog;
import org.cljptx.program.CompiledProgram;
import org.cljptx.program.KernelDescription;
import org.jspecify.annotations.Nullable;

/**
 * The result of compiling. Immutable, and it holds no native memory.
 *
 * <p>Asking for something that was not made throws an {@link IllegalStateException} whose message
 * holds the diagnostics.
 */
public final class Compilation {
  private final List<Diagnostic> diagnostics;
  private final Map<Output, byte[]> outputs;
  private final @Nullable CompiledProgram program;
  private final List<String> filesRead;
  private final Map<String, Optional<String>> headerLookups;
  private final Map<String, Duration> timings;
  private final PassLog passLog;

  Compilation(
      List<Diagnostic> diagnostics,
      Map<Output, byte[]> outputs,
      @Nullable CompiledProgram program,
      List<String> filesRead,
      Map<String, Optional<String>> headerLookups,
      Map<String, Duration> timings,
      PassLog passLog) {
    this.diagnostics = List.copyOf(diagnostics);
    this.outputs = Collections.unmodifiableMap(outputs);
    this.program = program;
    this.filesRead = List.copyOf(filesRead);
    this.headerLookups = Collections.unmodifiableMap(headerLookups);
    this.timings = Collections.unmodifiableMap(timings);
    this.passLog = passLog;
  }

  /** Tells whether no diagnostic is an error. */
  public boolean succeeded() {
    return diagnostics.stream().noneMatch(each -> each.severity() == Diagnostic.Severity.ERROR);
  }

  /** Returns the errors and warnings, in the order in which they arose, and then any remarks. */
  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** Returns the PTX. */
  public String ptx() {
    return text(Output.PTX);
  }

  /** Returns the program, ready for a device of the runtime to load. */
  public CompiledProgram program() {
    if (program == null) {
      throw missing("program");
    }
    return program;
  }

  /** Returns the descriptions of the program's kernels. */
  public List<KernelDescription> kernels() {
    return program().kernels();
  }

  /** Returns the outputs that were made: none if a source had an error. */
  public Set<Output> outputs() {
    return outputs.keySet();
  }

  /** Returns an output that is text. */
  public String text(Output output) {
    return new String(bytes(output), StandardCharsets.UTF_8);
  }

  /** Returns a copy of an output; text is in UTF-8. */
  public byte[] bytes(Output output) {
    byte[] bytes = outputs.get(output);
    if (bytes == null) {
      throw missing(output.name());
    }
    return bytes.clone();
  }

  /** Returns the paths of the sources and headers that were read from disk, each once. */
  public List<String> filesRead() {
    return filesRead;
  }

  /**
   * Returns each path on disk where a header was looked for, with the text that was there, if any.
   * The result stays valid as long as all of these do, which is what a cache needs to know.
   */
  public Map<String, Optional<String>> headerLookups() {
    return headerLookups;
  }

  /** Returns the time of each stage, in order. The stages may change from release to release. */
  public Map<String, Duration> timings() {
    return timings;
  }

  /**
   * Returns the time of each pass that ran for a GPU, in order. Their names may change between
   * releases.
   */
  public Map<String, Duration> passTimings() {
    return Collections.unmodifiableMap(passLog.timings());
  }

  /** Returns the IR and PTX that the flag {@code --print-after} asked for; empty without it. */
  public String passDumps() {
    return passLog.dumps();
  }

  private IllegalStateException missing(String what) {
    return new IllegalStateException(
        succeeded()
            ? "the options asked for no " + what
            : diagnostics.stream()
                .map(Diagnostic::toString)
                .collect(Collectors.joining("", "the compilation failed:\n", "")));
  }
}
