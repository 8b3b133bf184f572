package org.cljptx.internal.frontend.sema;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.CONFLICTING_TYPES;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.PREVIOUS_DECLARATION;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.STATIC_AFTER_EXTERNAL;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.USE_OVERLOADABLE;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.SPECIFIER_NOT_ALLOWED;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.UNSUPPORTED_FEATURE;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.UNSUPPORTED_IN_OPENCL;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.frontend.ast.Declaration;
import org.cljptx.internal.frontend.ast.Declarator;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.ast.Keyword;
import org.cljptx.internal.frontend.builtins.Mangler;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.Linkage;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** Declares functions, merges their redeclarations, names them for the linker and defines them. */
final class FunctionChecker {
  private final Context context;
  private final KernelRules kernelRules;
  private final List<FunctionSymbol> definitions = new ArrayList<>();
  private final Set<FunctionSymbol> declaredStatic = new HashSet<>();
  private final Map<String, Span> definedLinkNames = new HashMap<>();

  FunctionChecker(Context context) {
    this.context = context;
    kernelRules = new KernelRules(context);
  }

  List<FunctionSymbol> definitions() {
    return List.copyOf(definitions);
  }

  void declare(
      Identifier name, TypeResolver.Declared declared, Specified specified, Declaration.Item item) {
    FunctionType type = (FunctionType) declared.type().type();
    if (type.isVariadic() && name.name().equals("printf")) {
      return; // Old programs declare it themselves.
    }
    FunctionSymbol function = declare(name, type, specified, item.declarator());
    if (function.is(FunctionSymbol.Trait.KERNEL) && declared.parameters() != null) {
      kernelRules.check(function, declared.parameters(), name);
    }
    if (specified.has(Keyword.Kind.STATIC) && !context.scopes().isFileScope()) {
      context.report(
          SPECIFIER_NOT_ALLOWED,
          name.span(),
          Keyword.Kind.STATIC,
          "a function that is declared in a block");
    }
    String label = item.asmLabel();
    if (label != null && label.startsWith("llvm.") && !context.options().isLibrary()) {
      // A wrong signature or an intrinsic that NVPTX lacks would abort the process.
      context.report(UNSUPPORTED_FEATURE, name.span(), "asm labels that name LLVM intrinsics");
    } else if (label != null) {
      function.setLinkName(label);
    }
  }

  void define(Declaration.FunctionDefinition syntax) {
    Specified specified = context.types().resolve(syntax.specifiers(), /* standsAlone= */ false);
    TypeResolver.Declared declared = context.types().derive(specified.type(), syntax.declarator());
    Identifier name = requireNonNull(syntax.declarator().name());
    List<VariableSymbol> parameters = requireNonNull(declared.parameters());
    FunctionSymbol function =
        declare(name, (FunctionType) declared.type().type(), specified, syntax.declarator());
    checkSignature(function, parameters, name);
    if (!context.options().isLibrary() && isBoundToBuiltin(function)) {
      // The user's code must not replace the built-in inside the library.
      function.setLinkName(
          function.is(FunctionSymbol.Trait.OVERLOADABLE)
              ? function.linkName() + "_user"
              : name.name());
    }
    Span previous =
        function.definition() != null
            ? function.span()
            : definedLinkNames.putIfAbsent(function.linkName(), name.span());
    if (previous != null) {
      context.scopes().reportRedefinition(name, previous);
    }
    FunctionSymbol.Definition definition =
        context
            .statements()
            .function(function, parameters, requireNonNull(declared.scope()), syntax.body());
    if (previous == null) {
      function.define(definition, name.span());
      definitions.add(function);
    }
  }

  private void checkSignature(
      FunctionSymbol function, List<VariableSymbol> parameters, Identifier name) {
    if (name.name().equals("main")) {
      context.report(UNSUPPORTED_IN_OPENCL, name.span(), "a function called 'main'");
    }
    Type result = function.type().result();
    if (!result.isVoid()) {
      context.types().rules().isStorable(QualType.of(result), "the result", name.span());
    }
    for (VariableSymbol parameter : parameters) {
      Type type = parameter.type().type();
      if (type instanceof RecordType
          && !context
              .types()
              .rules()
              .isStorable(parameter.type(), "a parameter", parameter.span())) {
        parameter.completeType(QualType.ERROR);
      }
    }
    kernelRules.check(function, parameters, name);
  }

  private FunctionSymbol declare(
      Identifier name, FunctionType type, Specified specified, Declarator declarator) {
    specified.allowOnly(
        context,
        "a function",
        Keyword.Kind.STATIC,
        Keyword.Kind.EXTERN,
        Keyword.Kind.KERNEL,
        Keyword.Kind.INLINE,
        Keyword.Kind.NORETURN);
    if (type.isVariadic()) {
      context.report(UNSUPPORTED_IN_OPENCL, name.span(), "variadic functions");
    }
    Attributes attributes =
        context
            .types()
            .attributes()
            .resolve(specified.attributesWith(declarator), AttributeResolver.Subject.FUNCTION);
    boolean isOverloadable =
        attributes.traits().contains(FunctionSymbol.Trait.OVERLOADABLE)
            || (context.options().isLibrary()
                && !context.builtinFunctions().overloads(name.name()).isEmpty());
    context.unknownNames().noteFunction(name);
    List<FunctionSymbol> overloads = bind(name, type);
    FunctionSymbol function = findEarlier(overloads, type, isOverloadable);
    if (function != null && !areSame(function.type(), type)) {
      Diagnostic error =
          context
              .report(CONFLICTING_TYPES, name.span(), name.name(), type, function.type())
              .note(PREVIOUS_DECLARATION, function.span());
      if (function.definition() != null
          && !function.type().parameters().equals(type.parameters())) {
        error.note(USE_OVERLOADABLE, Span.NONE);
      }
      // A symbol of its own lets the body be checked all the same.
      return new FunctionSymbol(
          name.name(),
          name.name() + "." + name.span().caret(),
          type,
          Linkage.INTERNAL,
          name.span());
    }
    boolean isNew = function == null;
    if (function == null) {
      String linkName =
          linkName(
              name.name(), type, isOverloadable && !specified.has(Keyword.Kind.KERNEL), overloads);
      function = new FunctionSymbol(name.name(), linkName, type, Linkage.INTERNAL, name.span());
      overloads.add(function);
    }
    if (isOverloadable) {
      function.add(FunctionSymbol.Trait.OVERLOADABLE);
    }
    addTraits(function, specified, attributes);
    updateLinkage(function, isNew, name, specified, attributes);
    return function;
  }

  private boolean areSame(Type first, Type second) {
    return context.options().toleratesVersion12()
        ? PrivatePointers.widen(first).equals(PrivatePointers.widen(second))
        : first.equals(second);
  }

  /** Brings a name into scope, and returns the list of its overloads. */
  private List<FunctionSymbol> bind(Identifier name, FunctionType type) {
    Scopes scopes = context.scopes();
    if (type.isVariadic()) {
      scopes.declareErroneous(name);
      return new ArrayList<>();
    }
    Binding binding =
        scopes.link(name.name(), new Binding.Functions(new ArrayList<>(), name.span()));
    if (binding instanceof Binding.Functions functions) {
      scopes.declare(name, binding);
      return functions.overloads();
    }
    scopes.reportRedefinition(name, binding.span());
    return new ArrayList<>();
  }

  /** The function that a declaration repeats or conflicts with. One overload may be unmarked. */
  private static @Nullable FunctionSymbol findEarlier(
      List<FunctionSymbol> overloads, FunctionType type, boolean isOverloadable) {
    FunctionSymbol unmarked = null;
    for (FunctionSymbol overload : overloads) {
      if (overload.type().parameters().equals(type.parameters())) {
        return overload;
      }
      if (!overload.is(FunctionSymbol.Trait.OVERLOADABLE)) {
        unmarked = overload;
      }
    }
    return isOverloadable ? null : unmarked;
  }

  private String linkName(
      String name, FunctionType type, boolean isMangled, List<FunctionSymbol> overloads) {
    // Until it gets a body, a prototype of a built-in means the built-in.
    for (FunctionSymbol builtin : context.builtinFunctions().overloads(name)) {
      if (areSame(builtin.type(), type) && !context.builtinFunctions().givesWay(name)) {
        return builtin.linkName();
      }
    }
    if (!isMangled) {
      return name;
    }
    // Private and generic pointers are mangled alike.
    String mangled = Mangler.mangle(name, type.parameters());
    for (FunctionSymbol overload : overloads) {
      if (overload.linkName().equals(mangled)) {
        return mangled + "_" + overloads.size();
      }
    }
    return mangled;
  }

  private boolean isBoundToBuiltin(FunctionSymbol function) {
    for (FunctionSymbol builtin : context.builtinFunctions().overloads(function.name())) {
      if (builtin.linkName().equals(function.linkName())) {
        return true;
      }
    }
    return false;
  }

  private static void addTraits(
      FunctionSymbol function, Specified specified, Attributes attributes) {
    for (FunctionSymbol.Trait trait : attributes.traits()) {
      function.add(trait);
    }
    for (Keyword keyword : specified.storage()) {
      switch (keyword.kind()) {
        case KERNEL -> function.add(FunctionSymbol.Trait.KERNEL);
        case INLINE -> function.add(FunctionSymbol.Trait.INLINE);
        case NORETURN -> function.add(FunctionSymbol.Trait.NORETURN);
        default -> {}
      }
    }
    function.setKernelHints(attributes.kernelHints().or(function.kernelHints()));
  }

  /** As in C99, a function that is only ever declared {@code inline} has no external definition. */
  private void updateLinkage(
      FunctionSymbol function,
      boolean isNew,
      Identifier name,
      Specified specified,
      Attributes attributes) {
    boolean isKernel = function.is(FunctionSymbol.Trait.KERNEL);
    if (specified.has(Keyword.Kind.STATIC)) {
      if (isKernel) {
        context.report(SPECIFIER_NOT_ALLOWED, name.span(), Keyword.Kind.STATIC, "a kernel");
      } else if (!isNew && !declaredStatic.contains(function)) {
        context
            .report(STATIC_AFTER_EXTERNAL, name.span(), name.name())
            .note(PREVIOUS_DECLARATION, function.span());
      }
      declaredStatic.add(function);
    }
    boolean isInlineOnly =
        specified.has(Keyword.Kind.INLINE) && !specified.has(Keyword.Kind.EXTERN);
    if (isKernel || (!declaredStatic.contains(function) && !isInlineOnly)) {
      boolean isWeak = !isKernel && (attributes.isWeak() || function.linkage() == Linkage.WEAK);
      function.setLinkage(isWeak ? Linkage.WEAK : Linkage.EXTERNAL);
    }
  }
}
