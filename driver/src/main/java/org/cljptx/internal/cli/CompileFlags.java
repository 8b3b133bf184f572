package org.cljptx.internal.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cljptx.CljPtx;
import org.cljptx.Compilation;
import org.cljptx.CompileOptions;
import org.cljptx.Diagnostic;
import org.cljptx.Source;
import org.cljptx.internal.driver.Argument;
import org.cljptx.internal.driver.CompilerFlag;
import org.cljptx.internal.driver.Flag;
import org.cljptx.runtime.Fault;

/** The compiler's flags, for a subcommand that has options of its own beside them. */
public final class CompileFlags {
  static final List<Flag> FLAGS =
      Stream.<Flag>concat(
              Stream.of(CommandFlag.DIAGNOSTICS_FORMAT, CommandFlag.COLOUR, CommandFlag.NO_COLOUR),
              Stream.of(CompilerFlag.values()))
          .toList();

  private final Terminal terminal;
  private final Request request;
  private final List<String> responseFiles;
  private final List<String> others = new ArrayList<>();

  public CompileFlags(List<String> arguments, Terminal terminal) {
    var responses = new ResponseFiles(arguments, terminal);
    List<String> taken = new ArrayList<>();
    for (Argument argument : Argument.parse(responses.words(), FLAGS)) {
      (argument.flag() == null ? others : taken).addAll(argument.words());
    }
    this.terminal = terminal;
    this.request = new Request(taken);
    this.responseFiles = List.copyOf(responses.names());
  }

  /** The arguments that are not the compiler's. */
  public List<String> others() {
    return others;
  }

  List<String> compilerFlags() {
    return request.compilerFlags();
  }

  /** The response files among the arguments. */
  public List<String> responseFiles() {
    return responseFiles;
  }

  /** Returns options with some default flags, overridden by those that were given. */
  public CompileOptions.Builder options(List<String> defaults) {
    return CompileOptions.builder()
        .workingDirectory(terminal.workingDirectory())
        .flags(defaults)
        .flags(request.compilerFlags());
  }

  void print(Diagnostic diagnostic) {
    request.diagnosticStyle(terminal).print(List.of(diagnostic), terminal.err());
  }

  /** Prints the faults of a launch, in the format of diagnostics. */
  public void print(List<Fault> faults) {
    boolean json = request.diagnosticStyle(terminal) == DiagnosticStyle.JSON;
    for (Fault fault : faults) {
      terminal.err().println(json ? FaultFormats.json(fault) : FaultFormats.text(fault));
    }
  }

  /** Compiles and links the named files, and prints the diagnostics. */
  public Compilation compile(List<String> files, CompileOptions.Builder options) {
    List<Source> sources = files.stream().map(file -> Inputs.source(file, terminal)).toList();
    Compilation compilation = CljPtx.compile(sources, options.build());
    request.diagnosticStyle(terminal).print(compilation.diagnostics(), terminal.err());
    return compilation;
  }
}
