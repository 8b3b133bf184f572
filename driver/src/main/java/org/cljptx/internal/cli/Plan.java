package org.cljptx.internal.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.cljptx.Output;
import org.cljptx.Source;
import org.cljptx.internal.cli.Request.Goal;

/** The files that one compilation is to write, and what goes into each. */
final class Plan {
  /** How a file is made from an output of the compiler. */
  enum Treatment {
    AS_IS,
    /** The kernels are described in JSON. */
    DESCRIBE,
    /** ptxas makes a cubin. */
    ASSEMBLE,
    /** The cubins and the PTX of all architectures make a fat binary. */
    BUNDLE,
    /** A C header holds the PTX, or the fat binary of several architectures. */
    EMBED
  }

  record File(String name, Output output, Treatment treatment) {}

  private final Request request;
  private final List<Source> sources;
  private final List<File> files = new ArrayList<>();
  private final List<File> temporaries = new ArrayList<>();

  Plan(Request request, List<Source> sources) {
    this.request = request;
    this.sources = sources;
    switch (request.goal()) {
      case PREPROCESS -> addText(Output.PREPROCESSED);
      case MACROS -> addText(Output.MACROS);
      case DEPENDENCIES, CHECK -> {}
      case OBJECT, PROGRAM -> addModules();
    }
  }

  private void addText(Output output) {
    String name =
        request.has(CommandFlag.OUT_DIR)
            ? named("i")
            : request.value(CommandFlag.OUTPUT).orElse(OutputFiles.STANDARD_OUTPUT);
    files.add(new File(name, output, Treatment.AS_IS));
  }

  private void addModules() {
    boolean hasIr = sources.stream().anyMatch(Source::isIr);
    boolean isFilter = request.inputs().equals(List.of("-")) && !request.has(CommandFlag.OUT_DIR);
    Set<FileKind> kinds = request.kinds(hasIr || isFilter);
    for (FileKind kind : kinds) {
      String standard =
          isFilter && kinds.size() == 1 ? OutputFiles.STANDARD_OUTPUT : named(kind.extension());
      files.add(file(request.value(CommandFlag.OUTPUT).orElse(standard), kind));
    }
    if (!request.has(CommandFlag.SAVE_TEMPS)) {
      return;
    }
    if (sources.size() == 1 && !hasIr) {
      temporaries.add(new File(named("i"), Output.PREPROCESSED, Treatment.AS_IS));
      temporaries.add(new File(named("frontend.ll"), Output.OBJECT_IR, Treatment.AS_IS));
    }
    if (request.goal() == Goal.PROGRAM) {
      temporaries.add(new File(named("linked.ll"), Output.LINKED_IR, Treatment.AS_IS));
      temporaries.add(new File(named("optimised.ll"), Output.IR, Treatment.AS_IS));
    }
  }

  private File file(String name, FileKind kind) {
    boolean linked = request.goal() == Goal.PROGRAM;
    return switch (kind) {
      case LL -> new File(name, linked ? Output.IR : Output.OBJECT_IR, Treatment.AS_IS);
      case BC -> new File(name, linked ? Output.BITCODE : Output.OBJECT_BITCODE, Treatment.AS_IS);
      case PTX -> new File(name, Output.PTX, Treatment.AS_IS);
      case JSON -> new File(name, Output.PTX, Treatment.DESCRIBE);
      case CUBIN -> new File(name, Output.PTX, Treatment.ASSEMBLE);
      case FATBIN -> new File(name, Output.PTX, Treatment.BUNDLE);
      case H -> new File(name, Output.PTX, Treatment.EMBED);
    };
  }

  /** Returns the name of the first source with another extension, in the output folder. */
  String named(String extension) {
    String source = sources.get(0).name();
    String stem = source.startsWith(Inputs.STANDARD_INPUT_NAME) ? "stdin" : stem(source);
    return Path.of(request.value(CommandFlag.OUT_DIR).orElse(""), stem + "." + extension)
        .toString();
  }

  static String stem(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  List<Source> sources() {
    return sources;
  }

  /** Returns the files that were asked for, and those of {@code --save-temps}. */
  List<File> files() {
    List<File> all = new ArrayList<>(files);
    all.addAll(temporaries);
    return all;
  }

  Set<Output> outputs() {
    Set<Output> outputs = EnumSet.noneOf(Output.class);
    files().forEach(file -> outputs.add(file.output()));
    if (request.reportsResourceUsage()) {
      outputs.add(Output.PTX);
    }
    if (request.goal() == Goal.DEPENDENCIES) {
      outputs.add(Output.PREPROCESSED);
    }
    return outputs;
  }

  /** Returns where the make rule goes, if one is wanted: by default beside the output. */
  Optional<String> dependencyFile() {
    if (request.goal() == Goal.DEPENDENCIES) {
      String standard = request.has(CommandFlag.OUT_DIR) ? named("d") : OutputFiles.STANDARD_OUTPUT;
      return request
          .value(CommandFlag.DEPENDENCY_FILE)
          .or(() -> request.value(CommandFlag.OUTPUT))
          .or(() -> Optional.of(standard));
    }
    if (request.has(CommandFlag.DEPENDENCY_FILE) || !request.has(CommandFlag.DEPENDENCIES)) {
      return request.value(CommandFlag.DEPENDENCY_FILE);
    }
    String output = request.value(CommandFlag.OUTPUT).orElse(OutputFiles.STANDARD_OUTPUT);
    return Optional.of(
        output.equals(OutputFiles.STANDARD_OUTPUT) || output.startsWith("/dev/")
            ? named("d")
            : Path.of(output).resolveSibling(stem(output) + ".d").toString());
  }

  /** Returns the targets of the make rule, in make's syntax. */
  List<String> dependencyTargets() {
    if (!request.dependencyTargets().isEmpty()) {
      return request.dependencyTargets();
    }
    List<String> targets =
        files.stream()
            .map(File::name)
            .filter(name -> !name.equals(OutputFiles.STANDARD_OUTPUT))
            .map(MakeRule::escape)
            .toList();
    String standard = named(request.has(CommandFlag.OBJECT) ? "bc" : "ptx");
    return targets.isEmpty() ? List.of(MakeRule.escape(standard)) : targets;
  }

  /** Returns the names of all files that will be written. */
  List<String> fileNames() {
    List<String> names = new ArrayList<>();
    files().forEach(file -> names.add(file.name()));
    dependencyFile().ifPresent(names::add);
    names.removeIf(OutputFiles.STANDARD_OUTPUT::equals);
    return names;
  }
}
