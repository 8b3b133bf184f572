package org.cljptx;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.cljptx.internal.driver.Settings;
import org.cljptx.internal.driver.SettingsBuilder;
import org.cljptx.internal.driver.Words;
import org.cljptx.internal.frontend.codegen.CodegenOptions.DebugLevel;
import org.cljptx.internal.frontend.options.LanguageVersion;
import org.cljptx.program.Abi;

/** How to compile, and what to make. Immutable, so threads may share one. */
public final class CompileOptions {
  /** The versions of OpenCL C. */
  public enum Standard {
    /** OpenCL C 1.0. */
    CL1_0,
    /** OpenCL C 1.1. */
    CL1_1,
    /** OpenCL C 1.2. */
    CL1_2,
    /** OpenCL C 2.0. */
    CL2_0,
    /** OpenCL C 3.0. */
    CL3_0,
    /** OpenCL C 3.1. */
    CL3_1
  }

  /** How much the output says about the source. */
  public enum DebugInfo {
    /** Nothing, the default. */
    NONE,
    /** Line tables, which leave the code as it is. */
    LINES,
    /** Lines, variables and types. */
    FULL
  }

  final Settings settings;

  final Map<String, String> headers;
  final Path workingDirectory;
  final Set<Output> outputs;
  final boolean forCpu;
  private final List<Consumer<SettingsBuilder>> choices;

  private CompileOptions(Builder builder) {
    choices = List.copyOf(builder.choices);
    var collected = new SettingsBuilder();
    choices.forEach(choice -> choice.accept(collected));
    settings = collected.build();

    headers = Map.copyOf(builder.headers);
    workingDirectory = builder.workingDirectory;
    outputs = builder.outputs;
    forCpu = builder.forCpu;
  }

  /** Returns the command line's defaults: OpenCL C to PTX for sm_75 and NVIDIA's OpenCL. */
  public static CompileOptions defaults() {
    return builder().build();
  }

  /** Returns a builder that holds the defaults. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Returns the GPU architecture, such as {@code sm_90}, also where {@code native} was asked for.
   */
  public String architecture() {
    return settings.gpu();
  }

  /** Returns a builder that holds these options. */
  public Builder toBuilder() {
    Builder builder = builder().workingDirectory(workingDirectory).outputs(outputs);
    builder.choices.addAll(choices);
    builder.headers.putAll(headers);
    builder.forCpu = forCpu;
    return builder;
  }

  /** Collects options. Where two disagree, the later wins. */
  public static final class Builder {
    /** Applied by {@link #build}, which is where a wrong one is reported. */
    private final List<Consumer<SettingsBuilder>> choices = new ArrayList<>();

    private final Map<String, String> headers = new HashMap<>();
    private Path workingDirectory = Path.of("");
    private Set<Output> outputs = Set.of(Output.PTX);
    private boolean forCpu;

    private Builder() {}

    private Builder choose(Consumer<SettingsBuilder> choice) {
      choices.add(choice);
      return this;
    }

    /** Defines a macro, as {@code -Dname=value} does. */
    public Builder define(String name, String value) {
      String definition = requireNonNull(name, "name") + "=" + requireNonNull(value, "value");
      return choose(settings -> settings.define(definition));
    }

    /** Adds a folder to search for headers, as {@code -I} does. */
    public Builder includeDirectory(Path folder) {
      String name = Source.nameOnDisk(folder);
      return choose(settings -> settings.includeDirectory(name));
    }

    /** Adds a header that exists only in memory. It hides a file of the same path. */
    public Builder header(String path, String text) {
      headers.put(path, text);
      return this;
    }

    /** Chooses the language version. The default is 3.0, also taking programs for 1.2. */
    public Builder standard(Standard standard) {
      LanguageVersion version =
          switch (standard) {
            case CL1_0 -> LanguageVersion.CL_1_0;
            case CL1_1 -> LanguageVersion.CL_1_1;
            case CL1_2 -> LanguageVersion.CL_1_2;
            case CL2_0 -> LanguageVersion.CL_2_0;
            case CL3_0 -> LanguageVersion.CL_3_0;
            case CL3_1 -> LanguageVersion.CL_3_1;
          };
      return choose(settings -> settings.setVersion(version));
    }

    /** Chooses the GPU architecture, such as {@code sm_90}; {@code native} asks the first GPU. */
    public Builder architecture(String name) {
      return flags(List.of("-arch", name));
    }

    /** Chooses the loader that the PTX is for. The runtime's GPU device needs {@link Abi#CUDA}. */
    public Builder abi(Abi abi) {
      requireNonNull(abi, "abi");
      return choose(settings -> settings.setAbi(abi));
    }

    /** Chooses the optimisation level, from 0 to the default of 3. */
    public Builder optimizationLevel(int level) {
      return flags(List.of("-O" + level));
    }

    /** Chooses how much the output says about the source. */
    public Builder debugInfo(DebugInfo level) {
      DebugLevel chosen =
          switch (level) {
            case NONE -> DebugLevel.NONE;
            case LINES -> DebugLevel.LINE_TABLES;
            case FULL -> DebugLevel.FULL;
          };
      return choose(settings -> settings.setDebugLevel(chosen));
    }

    /** Asks for remarks on the kernels' speed among the diagnostics, as {@code --explain} does. */
    public Builder explain() {
      return flags(List.of("--explain"));
    }

    /** Adds any of the flags that {@code clj-ptx --help} lists under "Compilation". */
    public Builder flags(List<String> words) {
      List<String> flags = List.copyOf(words);
      return choose(settings -> settings.flags(flags));
    }

    /**
     * Adds flags from one string, as {@code clBuildProgram} takes them. Quotes group words, but a
     * character constant such as in {@code -D CH='0'} keeps its own.
     */
    public Builder flags(String text) {
      return flags(Words.splitBuildOptions(text));
    }

    /** Makes a program for the runtime's CPU device, and no output from linking onwards. */
    public Builder forCpu() {
      forCpu = true;
      return this;
    }

    /** Chooses what to make; {@link Output#PTX} by default. With none, sources are only checked. */
    public Builder outputs(Set<Output> wanted) {
      outputs = Set.copyOf(wanted);
      return this;
    }

    /** Chooses the folder that relative paths start from; by default, that of the process. */
    public Builder workingDirectory(Path folder) {
      workingDirectory = requireNonNull(folder, "folder");
      return this;
    }

    /**
     * Returns the options.
     *
     * @throws IllegalArgumentException if a flag is unknown or a value is invalid
     * @throws org.cljptx.runtime.DeviceException if the architecture is {@code native} and there is
     *     no GPU
     */
    public CompileOptions build() {
      return new CompileOptions(this);
    }
  }
}
