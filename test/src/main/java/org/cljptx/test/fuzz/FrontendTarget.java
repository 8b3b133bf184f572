package org.cljptx.test.fuzz;

import java.util.List;
import java.util.Set;
import org.cljptx.internal.frontend.Frontend;
import org.cljptx.internal.frontend.diag.CompilationStopped;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.diag.DiagnosticRenderer;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.diag.WarningOptions;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.options.LanguageVersion;
import org.cljptx.internal.frontend.parse.Parser;
import org.cljptx.internal.frontend.pp.Capabilities;
import org.cljptx.internal.frontend.pp.Preprocessor;
import org.cljptx.internal.frontend.pp.PreprocessorOptions;
import org.cljptx.internal.frontend.source.FileAccess;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.source.SourceFile;
import org.cljptx.internal.frontend.source.SourceManager;
import org.cljptx.internal.frontend.types.BuiltinTypes;

/**
 * Jazzer's targets in the front end. The input's length picks the language version. It reaches no
 * file: its only header is {@code self.h}, a copy of itself.
 */
public final class FrontendTarget {
  private static final List<LanguageVersion> VERSIONS =
      List.of(LanguageVersion.CL_1_2, LanguageVersion.CL_3_0, LanguageVersion.DEFAULT);

  private final SourceManager sources = new SourceManager();
  private final Diagnostics diagnostics =
      new Diagnostics(sources, WarningOptions.DEFAULT, Limits.ERRORS);
  private final SourceFile file;
  private final FileAccess headers;
  private final LanguageOptions language;

  private FrontendTarget(byte[] input) {
    file = SourceFile.decode("input.cl", input);
    headers = path -> path.equals("self.h") ? SourceFile.decode(path, input) : null;
    LanguageVersion version = VERSIONS.get(input.length % VERSIONS.size());
    language = new LanguageOptions(version, Set.of(), LanguageOptions.Purpose.GPU);
  }

  /** Stops after the preprocessor. */
  public static final class Preprocess {
    private Preprocess() {}

    public static void fuzzerTestOneInput(byte[] input) {
      var target = new FrontendTarget(input);
      target.frontend().preprocess();
      target.frontend().listMacros();
      target.checkDiagnostics();
    }
  }

  /** Stops after the parser. */
  public static final class Parse {
    private Parse() {}

    public static void fuzzerTestOneInput(byte[] input) {
      var target = new FrontendTarget(input);
      target.parse();
      target.checkDiagnostics();
    }
  }

  /** Stops after the checker. */
  public static final class Check {
    private Check() {}

    public static void fuzzerTestOneInput(byte[] input) {
      var target = new FrontendTarget(input);
      target.frontend().check();
      target.checkDiagnostics();
    }
  }

  private Frontend frontend() {
    return new Frontend(file, headers, PreprocessorOptions.NONE, language, sources, diagnostics);
  }

  private void parse() {
    var none = new Capabilities(name -> false, name -> false);
    try {
      Parser.parse(
          new Preprocessor(
              file, headers, PreprocessorOptions.NONE, language, none, sources, diagnostics),
          language,
          new BuiltinTypes(language.version()).names(),
          sources,
          diagnostics,
          declaration -> {});
    } catch (CompilationStopped alreadyReported) {
      // The reason is among the diagnostics.
    }
  }

  private void checkDiagnostics() {
    for (Diagnostic diagnostic : diagnostics.all()) {
      String text = new DiagnosticRenderer(sources, false).render(diagnostic);
      if (diagnostic.span().caret() == 0) {
        throw new AssertionError("a diagnostic has no location: " + text);
      }
    }
  }
}
