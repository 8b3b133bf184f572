package org.cljptx.internal.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.cljptx.Source;
import org.cljptx.internal.driver.IoErrors;
import org.cljptx.internal.frontend.source.Limits;

/** Turns the name of an input into a source. */
final class Inputs {
  static final String STANDARD_INPUT_NAME = "<stdin>";

  private Inputs() {}

  static Source source(String name, Terminal terminal) {
    if (name.endsWith(".ptx") || name.endsWith(".cubin") || name.endsWith(".fatbin")) {
      throw new CommandFailure(
          "'" + name + "' is compiled already; inputs are OpenCL C, .bc and .ll files");
    }
    if (!name.equals("-")) {
      return Source.ofFile(Path.of(name));
    }
    try {
      byte[] contents = terminal.in().readNBytes(Limits.FILE_BYTES + 1);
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
