package org.cljptx.internal.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.CljPtx;
import org.cljptx.Compilation;
import org.cljptx.CompileOptions;
import org.cljptx.Diagnostic;
import org.cljptx.Source;
import org.cljptx.internal.program.Json;
import org.cljptx.internal.program.ProgramJson;
import org.cljptx.program.Abi;
import org.cljptx.program.KernelDescription;
import org.cljptx.program.KernelParameter;
import org.cljptx.program.PtxProgram;

/** Compiles one file for every architecture, and makes its class and resources in memory. */
final class FileBuild {
  private final KernelFile file;
  private final Generator.Settings settings;
  private final Generator.Listener listener;
  private final byte[] source;
  private final Set<String> reported = new HashSet<>();
  private final Map<Path, String> inputs = new LinkedHashMap<>();
  private final Map<Path, byte[]> outputs = new LinkedHashMap<>();

  FileBuild(KernelFile file, Generator.Settings settings, Generator.Listener listener)
      throws IOException {
    this.file = file;
    this.settings = settings;
    this.listener = listener;
    Path path = settings.project().resolve(file.name());
    this.source = Files.readAllBytes(path);
    inputs.put(path, BuildState.fingerprint(path));
  }

  /** Each file that was read or looked for, with its fingerprint. */
  Map<Path, String> inputs() {
    return inputs;
  }

  Map<Path, byte[]> outputs() {
    return outputs;
  }

  /** False after an error. A file with no kernel has no output. */
  boolean run() {
    Map<String, PtxProgram> programs = new LinkedHashMap<>();
    for (String architecture : settings.architectures()) {
      Compilation compilation = compile(options().architecture(architecture).abi(Abi.CUDA));
      for (Diagnostic diagnostic : compilation.diagnostics()) {
        if (reported.add(diagnostic.toString())) {
          listener.report(diagnostic);
        }
      }
      if (!compilation.succeeded()) {
        return false;
      }
      PtxProgram program = (PtxProgram) compilation.program();
      programs.put(program.architecture(), program);
    }
    if (programs.values().stream().map(FileBuild::signatures).distinct().count() > 1) {
      listener.fail(
          "%s has other kernels or parameters for some of %s than for the rest, and one class cannot serve them all"
              .formatted(file.name(), String.join(", ", programs.keySet())));
      return false;
    }
    List<KernelDescription> kernels = programs.values().iterator().next().kernels();
    if (!kernels.isEmpty()) {
      emit(kernels, programs);
    }
    return true;
  }

  private static Map<String, List<KernelParameter>> signatures(PtxProgram program) {
    return program.kernels().stream()
        .collect(toMap(KernelDescription::name, KernelDescription::parameters));
  }

  private void emit(List<KernelDescription> kernels, Map<String, PtxProgram> programs) {
    String java = ClassSource.of(file, kernels, List.copyOf(programs.keySet()));
    outputs.put(file.output(settings.javaFolder(), "java"), java.getBytes(UTF_8));
    programs.forEach(
        (architecture, program) -> {
          addResource(architecture + ".ptx", program.ptx());
          addResource(architecture + ".json", ProgramJson.of(program).compact());
        });
    addResource("cpu.json", bundle().compact());
  }

  /** The CPU device may need other headers. Its errors matter only to those who use it. */
  private Json bundle() {
    Compilation checked = compile(options().forCpu().outputs(Set.of()));
    return SourceBundle.of(file.name(), source, settings.flags(), checked.headerLookups());
  }

  private void addResource(String suffix, String text) {
    outputs.put(file.output(settings.resourceFolder(), suffix), text.getBytes(UTF_8));
  }

  private CompileOptions.Builder options() {
    return CompileOptions.builder().workingDirectory(settings.project()).flags(settings.flags());
  }

  private Compilation compile(CompileOptions.Builder options) {
    Compilation compilation = CljPtx.compile(Source.ofBytes(file.name(), source), options.build());
    for (String header : compilation.headerLookups().keySet()) {
      inputs.computeIfAbsent(settings.project().resolve(header), BuildState::fingerprint);
    }
    return compilation;
  }
}
