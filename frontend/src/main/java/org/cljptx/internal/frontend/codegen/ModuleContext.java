package org.cljptx.internal.frontend.codegen;

import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.typed.TranslationUnit;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.MetadataFactory;

/** What the emitters of all functions in one module share. */
final class ModuleContext {
  final IrModule ir;
  final IrBuilder builder;
  final IrBuilder allocaBuilder;
  final Constants constants;
  final MetadataFactory metadata;
  final LanguageOptions language;
  final CodegenOptions options;
  final DebugInfo debug;
  final TypeLowering types;
  final NullPointers nulls;
  final FloatingPoint floatingPoint;
  final TypeAliasing typeAliasing;
  final CheckMarks marks;
  final RestrictAliasing restrictions = new RestrictAliasing();
  final Functions functions;
  final StaticVariables variables;

  ModuleContext(
      IrModule ir,
      IrBuilder builder,
      DebugInfo debug,
      TranslationUnit unit,
      LanguageOptions language,
      CodegenOptions options) {
    IrContext context = ir.context();
    this.ir = ir;
    this.builder = builder;
    this.debug = debug;
    this.language = language;
    this.options = options;
    allocaBuilder = context.newBuilder();
    constants = context.constants();
    metadata = context.metadata();
    types = new TypeLowering(context.types());
    nulls = new NullPointers(constants, types);
    floatingPoint = new FloatingPoint(language, context);
    typeAliasing = new TypeAliasing(metadata, options);
    marks = new CheckMarks(builder, context, options.marksForChecks());
    functions = new Functions(ir, types, unit);
    variables = new StaticVariables(ir, types, nulls, debug);
  }
}
