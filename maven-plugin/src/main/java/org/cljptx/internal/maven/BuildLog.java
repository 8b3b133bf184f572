package org.cljptx.internal.maven;

import java.nio.file.Path;
import java.util.StringJoiner;
import org.apache.maven.plugin.logging.Log;
import org.cljptx.Diagnostic;
import org.cljptx.internal.generate.Generator;

/** Reports a build as Maven's compiler plugin does, whose form editors and CI servers know. */
final class BuildLog implements Generator.Listener {
  private final Log log;
  private final Path project;
  private final StringJoiner errors = new StringJoiner("\n");
  private boolean hasCompiled;

  BuildLog(Log log, Path project) {
    this.log = log;
    this.project = project;
  }

  @Override
  public void compiling(String source) {
    hasCompiled = true;
    log.info("Compiling " + source);
  }

  @Override
  public void report(Diagnostic diagnostic) {
    if (diagnostic.severity() == Diagnostic.Severity.ERROR) {
      errors.add(located(diagnostic));
      log.error(diagnostic.toString().stripTrailing());
    } else {
      log.warn(diagnostic.toString().stripTrailing());
    }
  }

  @Override
  public void fail(String message) {
    errors.add(message);
  }

  /** A line for each error. */
  String errors() {
    return errors.toString();
  }

  void finish() {
    if (!hasCompiled) {
      log.info("No kernels to compile");
    }
  }

  private String located(Diagnostic diagnostic) {
    Diagnostic.Location at = diagnostic.location();
    if (at.file().isEmpty()) {
      return diagnostic.message();
    }
    String position = at.line() == 0 ? "" : "[" + at.line() + "," + at.column() + "]";
    return project.resolve(at.file()) + ":" + position + " " + diagnostic.message();
  }
}
