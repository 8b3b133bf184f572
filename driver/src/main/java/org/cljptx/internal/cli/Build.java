package org.cljptx.internal.cli;

import org.cljptx.Compilation;
import org.cljptx.internal.driver.Ptxas;
import org.cljptx.internal.driver.Settings;
import org.cljptx.program.PtxProgram;
import org.jspecify.annotations.Nullable;

/** A compilation for one architecture, which ptxas assembles at first need. */
final class Build {
  private final Settings settings;
  private final Compilation compilation;
  private @Nullable Ptxas assembled;

  Build(Settings settings, Compilation compilation) {
    this.settings = settings;
    this.compilation = compilation;
  }

  /** The architecture as it was asked for; the PTX may target an older one. */
  String gpu() {
    return settings.gpu();
  }

  Compilation compilation() {
    return compilation;
  }

  PtxProgram program() {
    return (PtxProgram) compilation.program();
  }

  /** Empty unless ptxas has run with options of the user's, which may ask for warnings. */
  String ptxasWarnings() {
    return assembled == null || settings.insight().ptxasOptions().isEmpty()
        ? ""
        : assembled.warnings();
  }

  Ptxas assembled() {
    if (assembled == null) {
      assembled = Ptxas.assemble(program().ptx(), gpu(), settings.insight().ptxasOptions());
    }
    return assembled;
  }
}
