package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.KERNEL_ATTRIBUTE;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.KERNEL_POINTER_SPACE;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.KERNEL_RESULT;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.OFFENDING_MEMBER;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.TYPE_NOT_ALLOWED;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.USE_FIXED_SIZE;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.options.LanguageVersion;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.ArrayType;
import org.cljptx.internal.frontend.types.Field;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** The restrictions on a kernel's signature, from section 6.11 of OpenCL C. */
final class KernelRules {

  private final Context context;

  /** A prototype and its definition share their mistakes. */
  private final Set<FunctionSymbol> checked = new HashSet<>();

  KernelRules(Context context) {
    this.context = context;
  }

  void check(FunctionSymbol function, List<VariableSymbol> parameters, Identifier name) {
    if (!function.is(FunctionSymbol.Trait.KERNEL)) {
      if (!function.kernelHints().isEmpty()) {
        context.report(KERNEL_ATTRIBUTE, name.span(), name.name());
      }
      return;
    }
    if (!checked.add(function)) {
      return;
    }
    Type result = function.type().result();
    if (!result.isVoid() && !result.isError()) {
      context.report(KERNEL_RESULT, name.span(), result);
    }
    for (VariableSymbol parameter : parameters) {
      checkParameter(parameter.type().unqualified(), parameter.span());
    }
  }

  private void checkParameter(QualType declared, Span span) {
    if (declared.type() instanceof PointerType pointer) {
      if (!isSharedWithHost(pointer)) {
        context.report(KERNEL_POINTER_SPACE, span);
      } else if (pointer.pointee().type() instanceof PointerType && !hasSharedVirtualMemory()) {
        refuse(declared, span);
      }
    } else if (isForbidden(declared)) {
      Diagnostic error = refuse(declared, span);
      if (declared.type() instanceof ScalarType scalar) {
        error.note(USE_FIXED_SIZE, Span.NONE, scalar == ScalarType.BOOL ? ScalarType.INT : scalar);
      }
    } else {
      Field member = forbiddenMember(declared.type(), new HashSet<>());
      if (member != null) {
        refuse(declared, span).note(OFFENDING_MEMBER, member.span(), member.name(), member.type());
      }
    }
  }

  private Diagnostic refuse(QualType type, Span span) {
    return context.report(TYPE_NOT_ALLOWED, span, type, "a kernel parameter");
  }

  private boolean hasSharedVirtualMemory() {
    return context.options().version().isAtLeast(LanguageVersion.CL_2_0);
  }

  private static boolean isSharedWithHost(PointerType pointer) {
    return pointer.space() != AddressSpace.PRIVATE && pointer.space() != AddressSpace.GENERIC;
  }

  private static boolean isForbidden(QualType declared) {
    if (declared.type() instanceof ArrayType array) {
      return isForbidden(array.element());
    }
    Type type = declared.type();
    QualType.Alias alias = declared.alias();
    return type == ScalarType.BOOL
        || type == SpecialType.EVENT
        || type instanceof MatrixType
        || (alias != null && alias.isDeviceSized());
  }

  private static @Nullable Field forbiddenMember(Type type, Set<RecordType> seen) {
    if (TypeRules.innermostElement(type) instanceof RecordType record && seen.add(record)) {
      for (Field field : record.fields()) {
        Field found =
            isForbidden(field.type()) ? field : forbiddenMember(field.type().type(), seen);
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }
}
