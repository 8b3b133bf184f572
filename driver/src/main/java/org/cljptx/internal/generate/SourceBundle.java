package org.cljptx.internal.generate;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.cljptx.CljPtx;
import org.cljptx.Compilation;
import org.cljptx.CompileOptions;
import org.cljptx.Diagnostic;
import org.cljptx.Source;
import org.cljptx.internal.program.Json;
import org.cljptx.internal.runtime.CpuCompiler;
import org.cljptx.program.Abi;
import org.cljptx.program.CompiledProgram;
import org.cljptx.runtime.DeviceException;

/**
 * A source with its headers and flags, which is what a generated class carries for the CPU device.
 * Code for that device depends on the host and on the release, so it is made where it runs.
 */
public final class SourceBundle implements CpuCompiler {
  static Json of(
      String name, byte[] source, List<String> flags, Map<String, Optional<String>> lookups) {
    List<Json> headers = new ArrayList<>();
    lookups.forEach(
        (path, found) ->
            found.ifPresent(text -> headers.add(new Json().with("path", path).with("text", text))));
    return new Json()
        .with("name", name)
        .with("source", Base64.getEncoder().encodeToString(source))
        .with("flags", flags)
        .with("headers", headers);
  }

  @Override
  public CompiledProgram compile(String bundle) {
    Compilation compilation = compile(bundle, CompileOptions.Builder::forCpu);
    if (!compilation.succeeded()) {
      throw new DeviceException(
          compilation.diagnostics().stream()
              .map(Diagnostic::toString)
              .collect(joining("", "the kernels do not compile for the CPU device:\n", "")));
    }
    return compilation.program();
  }

  /** Compiles a bundle as the generator has compiled its source. */
  public static Compilation compileFor(String architecture, String bundle) {
    return compile(bundle, options -> options.architecture(architecture).abi(Abi.CUDA));
  }

  private static Compilation compile(String bundle, UnaryOperator<CompileOptions.Builder> target) {
    Json json = Json.parse(bundle);
    var options = CompileOptions.builder().flags(json.list("flags", String.class));
    for (Json header : json.list("headers", Json.class)) {
      options.header(header.get("path", String.class), header.get("text", String.class));
    }
    byte[] source = Base64.getDecoder().decode(json.get("source", String.class));
    return CljPtx.compile(
        Source.ofBytes(json.get("name", String.class), source), target.apply(options).build());
  }
}
