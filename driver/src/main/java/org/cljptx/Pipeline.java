package org.cljptx;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cljptx.internal.backend.GpuLink;
import org.cljptx.internal.backend.pass.PassLog;
import org.cljptx.internal.cpu.CpuLink;
import org.cljptx.internal.driver.IoErrors;
import org.cljptx.internal.driver.Libraries;
import org.cljptx.internal.driver.PtxLines;
import org.cljptx.internal.driver.RecordedAccess;
import org.cljptx.internal.driver.Settings;
import org.cljptx.internal.driver.SourceLines;
import org.cljptx.internal.driver.Stopwatch;
import org.cljptx.internal.driver.UsageException;
import org.cljptx.internal.driver.Warmup;
import org.cljptx.internal.frontend.Frontend;
import org.cljptx.internal.frontend.codegen.CodegenOptions.Roots;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.source.FileAccess;
import org.cljptx.internal.frontend.source.SourceFile;
import org.cljptx.internal.frontend.source.SourceManager;
import org.cljptx.internal.frontend.typed.TranslationUnit;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.merge.LinkInput;
import org.cljptx.internal.link.read.IrInputs;
import org.cljptx.internal.link.read.Seal;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.service.Recipe;
import org.cljptx.program.Abi;
import org.cljptx.program.CompiledProgram;
import org.cljptx.program.PtxProgram;
import org.jspecify.annotations.Nullable;

/** One compilation: takes each source to a module, then links, optimises and emits. */
final class Pipeline {
  private static final Set<Output> TEXTS = EnumSet.range(Output.PREPROCESSED, Output.MACROS);
  private static final Set<Output> OBJECTS = EnumSet.range(Output.OBJECT_IR, Output.OBJECT_BITCODE);
  private static final Set<Output> LINKED = EnumSet.range(Output.LINKED_IR, Output.PTX);

  private final List<Source> sources;
  private final CompileOptions options;
  private final Settings settings;

  /** Shared by all sources, so that a location in the linked module names just one place. */
  private final SourceManager locations = new SourceManager();

  private final DiagnosticLog log;
  private final Stopwatch stopwatch = new Stopwatch();
  private final PassLog passLog = new PassLog();
  private final List<Map.Entry<String, byte[]>> contentsRead = new ArrayList<>();
  private final Set<String> filesRead = new LinkedHashSet<>();
  private final Map<String, Optional<String>> headerLookups = new LinkedHashMap<>();
  private final Map<Output, byte[]> outputs = new EnumMap<>(Output.class);
  private @Nullable IrContext context;
  private @Nullable CompiledProgram program;

  Pipeline(List<Source> sources, CompileOptions options) {
    this.sources = sources;
    this.options = options;
    this.settings = options.settings;
    this.log = new DiagnosticLog(locations, settings);
    if (sources.isEmpty()) {
      throw new UsageException("there is no source to compile");
    }
    if (sources.size() > 1 && (wantsAny(TEXTS) || wantsAny(OBJECTS))) {
      throw new UsageException("an output from before linking needs a single source");
    }
    if (sources.get(0).isIr() && wantsAny(TEXTS)) {
      throw new UsageException("'" + sources.get(0).name() + "' is IR and has no preprocessor");
    }
  }

  Compilation run() {
    if (needsModules()) {
      Warmup.start();
    }
    try {
      List<LinkInput> modules = translateAll();
      if (!log.hasErrors() && needsModules()) {
        keepObject(modules.get(0).module());
        if (wantsAny(LINKED)) {
          link(modules);
        }
      }
    } catch (LinkException e) {
      log.linkErrors(e.errors());
    } finally {
      if (context != null) {
        context.close();
      }
    }
    if (!log.hasErrors() && wantsAny(LINKED) && !options.forCpu) {
      inspect();
    }
    if (log.hasErrors()) {
      outputs.clear();
    }
    return new Compilation(
        log.finish(),
        outputs,
        program,
        List.copyOf(filesRead),
        headerLookups,
        stopwatch.timings(),
        passLog);
  }

  /** Remarks come from a second compilation, so that asking for them cannot change the code. */
  private void inspect() {
    if (settings.insight().needsInspection()) {
      CompileOptions withLines =
          options.toBuilder()
              .debugInfo(CompileOptions.DebugInfo.LINES)
              .outputs(Set.of(Output.PTX))
              .build();
      log.append(new Pipeline(sources, withLines).inspection((PtxProgram) program));
      stopwatch.lap("explain");
    }
  }

  private List<Diagnostic> inspection(@Nullable PtxProgram emitted) {
    try {
      List<LinkInput> modules = translateAll();
      if (log.hasErrors()) {
        return log.finish(); // A file has changed meanwhile.
      }
      GpuLink link = linkForGpu(modules);
      return new Inspection(link, settings, locations, log).run(emitted);
    } finally {
      if (context != null) {
        context.close();
      }
    }
  }

  private List<LinkInput> translateAll() {
    List<LinkInput> modules = new ArrayList<>();
    for (Source source : sources) {
      translate(source).ifPresent(modules::add);
    }
    return modules;
  }

  /** Returns a source's module, unless it has errors or none is needed. */
  private Optional<LinkInput> translate(Source source) {
    byte[] contents;
    try {
      contents = source.read(options.workingDirectory);
    } catch (IOException e) {
      log.fileError("", "cannot read '" + source.name() + "': " + IoErrors.reason(e));
      return Optional.empty();
    }
    contentsRead.add(Map.entry(source.name(), contents));
    if (source.isFile()) {
      filesRead.add(source.name());
    }
    if (source.isIr()) {
      LinkInput input = IrInputs.read(context(), source.name(), contents);
      input.module().setName(source.baseName());
      stopwatch.lap("read IR");
      return Optional.of(input);
    }
    SourceFile file = SourceFile.decode(source.name(), contents);
    preprocess(file);
    return wantsAny(TEXTS) && !needsModules() ? Optional.empty() : compile(source, file);
  }

  private void preprocess(SourceFile file) {
    boolean reports = !needsModules();
    for (Output text : TEXTS) {
      if (options.outputs.contains(text)) {
        // Each run reads the source anew, and only one may report what it finds.
        Frontend frontend =
            frontend(
                file,
                reports
                    ? log.forSource()
                    : new Diagnostics(locations, settings.warnings(), settings.errorLimit()));
        reports = false;
        (text == Output.MACROS ? frontend.listMacros() : frontend.preprocess())
            .ifPresent(result -> outputs.put(text, result.getBytes(UTF_8)));
        stopwatch.lap("preprocess");
      }
    }
  }

  private Optional<LinkInput> compile(Source source, SourceFile file) {
    Frontend frontend = frontend(file, log.forSource());
    Optional<TranslationUnit> unit = frontend.check();
    stopwatch.split("preprocess and parse", frontend.parsingTime());
    stopwatch.lap("check");
    if (unit.isEmpty() || !needsModules()) {
      return Optional.empty();
    }
    Roots roots = sources.size() == 1 && wantsAny(LINKED) ? Roots.KERNELS : Roots.EXTERNALS;
    IrModule module =
        frontend.generate(unit.get(), settings.codegen(options.forCpu, roots), context());
    settings.target(options.forCpu).bind(module, frontend.targetMacrosUsed());
    stopwatch.lap("generate IR");
    module.setName(source.baseName());
    return Optional.of(new LinkInput(file.name(), module, /* wasRead= */ false));
  }

  private Frontend frontend(SourceFile file, Diagnostics diagnostics) {
    FileAccess disk =
        new RecordedAccess(FileAccess.disk(options.workingDirectory), filesRead, headerLookups);
    return new Frontend(
        file,
        disk.withTexts(options.headers),
        settings.preprocessor(),
        settings.language(options.forCpu),
        locations,
        diagnostics);
  }

  private void keepObject(IrModule module) {
    if (wantsAny(OBJECTS)) {
      IrModule object = wantsAny(LINKED) ? module.copy() : module;
      LinkInput.markAsObject(object, settings.link().math());
      keep(object, Output.OBJECT_IR, Output.OBJECT_BITCODE);
    }
  }

  private void link(List<LinkInput> modules) {
    modules.forEach(settings.target(options.forCpu)::requireFit);
    if (options.forCpu) {
      program = CpuLink.link(modules, settings.link(), Libraries.cpu());
      stopwatch.lap("link");
      return;
    }
    GpuLink link = linkForGpu(modules);
    stopwatch.lap("link");
    keepText(link.module(), Output.LINKED_IR);
    link.optimize();
    stopwatch.lap("optimise");
    keep(link.module(), Output.IR, Output.BITCODE);
    if (options.outputs.contains(Output.PTX)) {
      PtxProgram emitted = link.emit();
      if (settings.insight().quotesSource()) {
        emitted = PtxLines.withSource(emitted, new SourceLines(locations));
      }
      outputs.put(Output.PTX, emitted.ptx().getBytes(UTF_8));
      program = emitted;
      stopwatch.lap("emit PTX");
      if (emitted.abi() == Abi.CUDA && settings.variants().listsProspects()) {
        List<String> given = new ArrayList<>(options.headers.values());
        given.add(settings.preprocessor().toString());
        new Recipe(contentsRead, options, given, headerLookups).attachTo(emitted);
      }
    }
  }

  private GpuLink linkForGpu(List<LinkInput> modules) {
    return GpuLink.of(
        modules, settings.link(), Libraries.gpu(), settings.passes(), settings.variants(), passLog);
  }

  private void keep(IrModule module, Output text, Output bitcode) {
    keepText(module, text);
    if (options.outputs.contains(bitcode)) {
      outputs.put(bitcode, Seal.append(module.toBitcode()));
      stopwatch.lap("print IR");
    }
  }

  private void keepText(IrModule module, Output text) {
    if (options.outputs.contains(text)) {
      outputs.put(text, module.toString().getBytes(UTF_8));
      stopwatch.lap("print IR");
    }
  }

  /** Creates the context at first need, as that waits for LLVM to load. */
  private IrContext context() {
    if (context == null) {
      context = new IrContext();
      stopwatch.lap("wait for LLVM");
    }
    return context;
  }

  private boolean needsModules() {
    return wantsAny(OBJECTS) || wantsAny(LINKED);
  }

  private boolean wantsAny(Set<Output> kinds) {
    return !Collections.disjoint(options.outputs, kinds);
  }
}
