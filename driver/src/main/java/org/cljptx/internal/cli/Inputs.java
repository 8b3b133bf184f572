package org.cljptx.internal.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cljptx.Source;
import org.cljptx.internal.driver.IoErrors;
import org.cljptx.internal.frontend.source.SourceFile;

/** Turns the name of an input into a source. */
final class Inputs {
  static final String STANDARD_INPUT_NAME = "<stdin>";

  private Inputs() {}

  static Source source(String name, Terminal terminal) {
    if (name.endsWith(".ptx") || name.endsWith(".cubin") || name.endsWith(".fatbin")) {
      throw new CommandFailure(
          "'" + name + "' is compiled already; inputs are OpenCL C, .bc and .ll files");
    }
    return name.equals("-") ? standardInput(terminal) : file(name, terminal);
  }

  /** Several compilations may read one source, and a pipe gives its contents only once. */
  private static Source file(String name, Terminal terminal) {
    Path path = terminal.resolve(name);
    if (Files.isRegularFile(path) || Files.isDirectory(path) || !Files.exists(path)) {
      return Source.ofFile(Path.of(name));
    }
    try (InputStream in = Files.newInputStream(path)) {
      return Source.ofBytes(name, SourceFile.readBytes(in));
    } catch (IOException e) {
      throw new CommandFailure("cannot read '" + name + "': " + IoErrors.reason(e), e);
    }
  }

  private static Source standardInput(Terminal terminal) {
    try {
      byte[] contents = SourceFile.readBytes(terminal.in());
      return Source.ofBytes(STANDARD_INPUT_NAME + extensionFor(contents), contents);
    } catch (IOException e) {
      throw new CommandFailure("cannot read standard input: " + IoErrors.reason(e), e);
    }
  }

  private static String extensionFor(byte[] contents) {
    String start =
        new String(contents, 0, Math.min(contents.length, 16), StandardCharsets.ISO_8859_1);
    if (start.startsWith("BC\300\336")) {
      return ".bc";
    }
    return start.startsWith("; ModuleID") || start.startsWith("source_filename") ? ".ll" : "";
  }
}
