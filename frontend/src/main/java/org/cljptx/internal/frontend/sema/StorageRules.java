package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.NEEDS_CONSTANT_SPACE;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.OUTSIDE_KERNEL_SCOPE;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.POINTER_NEEDS_OWN_SPACE;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.SPACE_NOT_ALLOWED;

import org.cljptx.internal.frontend.ast.Keyword;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.options.Extension;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;

/** Decides which address space a variable lives in, by section 6.7 of OpenCL C. */
final class StorageRules {
  private final Context context;

  StorageRules(Context context) {
    this.context = context;
  }

  /** The type with its address space, or the error type. */
  QualType place(QualType declared, Specified specified, Span span) {
    if (declared.type().isError()) {
      return declared;
    }
    if (context.scopes().isFileScope()) {
      return placeStatic(declared, "a program-scope variable", span);
    }
    if (specified.has(Keyword.Kind.STATIC) || specified.has(Keyword.Kind.EXTERN)) {
      return placeStatic(declared, "a static or extern variable", span);
    }
    QualType type = declared.inByDefault(AddressSpace.PRIVATE);
    return switch (type.space()) {
      case LOCAL, CONSTANT -> {
        if (!isOutermostBlockOfKernel()) {
          context.report(OUTSIDE_KERNEL_SCOPE, span, type.space());
        }
        yield type;
      }
      case GLOBAL, GENERIC ->
          context.invalidType(SPACE_NOT_ALLOWED, span, "an automatic variable", type.space());
      case PRIVATE, UNSPECIFIED -> type;
    };
  }

  private QualType placeStatic(QualType declared, String role, Span span) {
    QualType type = declared.inByDefault(AddressSpace.GLOBAL);
    if (type.space() == AddressSpace.CONSTANT) {
      return type;
    }
    if (!context.options().has(Extension.FEATURE_GLOBAL_VARIABLES)) {
      Diagnostic error = context.report(NEEDS_CONSTANT_SPACE, span, role);
      if (TypeRules.innermostElement(type.type()) instanceof PointerType pointer
          && pointer.space() == AddressSpace.CONSTANT) {
        error.note(POINTER_NEEDS_OWN_SPACE, Span.NONE);
      }
      return QualType.ERROR;
    }
    // The library's collectives need scratch memory in functions that are not kernels.
    boolean isLibraryScratch = type.space() == AddressSpace.LOCAL && context.options().isLibrary();
    return type.space() == AddressSpace.GLOBAL || isLibraryScratch
        ? type
        : context.invalidType(SPACE_NOT_ALLOWED, span, role, type.space());
  }

  private boolean isOutermostBlockOfKernel() {
    FunctionBody body = context.body();
    return context.options().isLibrary()
        || (body != null
            && body.function().is(FunctionSymbol.Trait.KERNEL)
            && context.scopes().isOutermostBlock());
  }
}
