package org.cljptx.internal.frontend;

import java.time.Duration;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.cljptx.internal.frontend.ast.Declaration;
import org.cljptx.internal.frontend.codegen.CodegenOptions;
import org.cljptx.internal.frontend.codegen.ModuleEmitter;
import org.cljptx.internal.frontend.diag.CompilationStopped;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.options.TargetMacro;
import org.cljptx.internal.frontend.parse.Parser;
import org.cljptx.internal.frontend.pp.Capabilities;
import org.cljptx.internal.frontend.pp.PreprocessedText;
import org.cljptx.internal.frontend.pp.Preprocessor;
import org.cljptx.internal.frontend.pp.PreprocessorOptions;
import org.cljptx.internal.frontend.sema.Checker;
import org.cljptx.internal.frontend.source.FileAccess;
import org.cljptx.internal.frontend.source.SourceFile;
import org.cljptx.internal.frontend.source.SourceManager;
import org.cljptx.internal.frontend.typed.TranslationUnit;
import org.cljptx.internal.frontend.types.BuiltinTypes;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrModule;

/**
 * Takes one source file through the front end. Each of {@link #preprocess}, {@link #listMacros} and
 * {@link #check} reads the file, and gives nothing if that reports an error. Only {@link #generate}
 * needs LLVM, which can therefore load meanwhile.
 */
public final class Frontend {
  private final SourceFile main;
  private final FileAccess files;
  private final PreprocessorOptions preprocessing;
  private final LanguageOptions language;
  private final SourceManager sources;
  private final Diagnostics diagnostics;
  private final Set<TargetMacro> targetMacrosUsed = EnumSet.allOf(TargetMacro.class);
  private long parsingNanos;
  private long parsingSince;

  public Frontend(
      SourceFile main,
      FileAccess files,
      PreprocessorOptions preprocessing,
      LanguageOptions language,
      SourceManager sources,
      Diagnostics diagnostics) {
    this.main = main;
    this.files = files;
    this.preprocessing = preprocessing;
    this.language = language;
    this.sources = sources;
    this.diagnostics = diagnostics;
  }

  /** The text that {@code -E} prints. */
  public Optional<String> preprocess() {
    return unlessErrors(() -> PreprocessedText.tokens(newPreprocessor(), sources));
  }

  /** The definitions that {@code -dM} prints. */
  public Optional<String> listMacros() {
    return unlessErrors(() -> PreprocessedText.macros(newPreprocessor()));
  }

  /** Parses the file, and checks each top-level declaration as soon as it is parsed. */
  public Optional<TranslationUnit> check() {
    return unlessErrors(this::parseAndCheck);
  }

  /** The part of {@link #check} that went on preprocessing and parsing. */
  public Duration parsingTime() {
    return Duration.ofNanos(parsingNanos);
  }

  /** The target macros on which the result of {@link #check} depends. */
  public Set<TargetMacro> targetMacrosUsed() {
    return targetMacrosUsed;
  }

  /** Makes a module, which {@code context} owns, of what {@link #check} gave. */
  public IrModule generate(TranslationUnit unit, CodegenOptions options, IrContext context) {
    return new ModuleEmitter(context, main.name(), unit, sources, language, options).emit();
  }

  private TranslationUnit parseAndCheck() {
    BuiltinTypes types = new BuiltinTypes(language.version());
    parsingSince = System.nanoTime();
    Preprocessor preprocessor = newPreprocessor();
    Checker checker = new Checker(language, types, preprocessor::macroNames, diagnostics);
    Parser.parse(
        preprocessor,
        language,
        types.names(),
        sources,
        diagnostics,
        declaration -> declare(declaration, checker));
    parsingNanos += System.nanoTime() - parsingSince;
    targetMacrosUsed.removeIf(macro -> !preprocessor.dependsOn(macro));
    return checker.finish();
  }

  private void declare(Declaration declaration, Checker checker) {
    parsingNanos += System.nanoTime() - parsingSince;
    checker.declare(declaration);
    parsingSince = System.nanoTime();
  }

  private Preprocessor newPreprocessor() {
    Capabilities capabilities = new Capabilities(Checker::isBuiltin, Checker::isAttribute);
    return new Preprocessor(
        main, files, preprocessing, language, capabilities, sources, diagnostics);
  }

  private <T> Optional<T> unlessErrors(Supplier<T> pass) {
    int earlierErrors = diagnostics.errorCount();
    try {
      T result = pass.get();
      return diagnostics.errorCount() == earlierErrors ? Optional.of(result) : Optional.empty();
    } catch (CompilationStopped alreadyReported) {
      return Optional.empty();
    }
  }
}
