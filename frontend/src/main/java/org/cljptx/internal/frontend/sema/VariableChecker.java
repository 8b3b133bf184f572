package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.CANNOT_INITIALIZE;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.CONFLICTING_TYPES;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.CONSTANT_NEEDS_INITIALIZER;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.PREVIOUS_DECLARATION;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.STATIC_AFTER_EXTERNAL;
import static org.cljptx.internal.frontend.diag.InitializerDiagnostic.NOT_CONSTANT;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.SPACE_NOT_ALLOWED;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.cljptx.internal.frontend.ast.Declarator;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.ast.Keyword;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Initializer;
import org.cljptx.internal.frontend.typed.Linkage;
import org.cljptx.internal.frontend.typed.StaticData;
import org.cljptx.internal.frontend.typed.Stmt;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.jspecify.annotations.Nullable;

/** Declares variables, merges their redeclarations and checks their initialisers. */
final class VariableChecker {
  private final Context context;
  private final StorageRules storage;
  private final Set<VariableSymbol> fileScope = new LinkedHashSet<>();

  VariableChecker(Context context) {
    this.context = context;
    storage = new StorageRules(context);
  }

  /** Returns the statement that stands for the declaration in a function, if it needs one. */
  @Nullable Stmt declare(
      Identifier name,
      QualType declared,
      Specified specified,
      Declarator declarator,
      @Nullable InitialValue initializer) {
    specified.allowOnly(context, "a variable", Keyword.Kind.STATIC, Keyword.Kind.EXTERN);
    Attributes attributes =
        context
            .types()
            .attributes()
            .resolve(specified.attributesWith(declarator), AttributeResolver.Subject.VARIABLE);
    if (declared.type() == SpecialType.SAMPLER
        && initializer != null
        && initializer.syntax() instanceof Expression) {
      return declareSampler(name, declared, specified, initializer);
    }
    QualType type = storage.place(declared, specified, name.span());
    boolean hasLinkage = context.scopes().isFileScope() || specified.has(Keyword.Kind.EXTERN);
    Binding.Variable binding = null;
    if (!type.type().isError()) {
      binding =
          hasLinkage
              ? link(name, type, specified, attributes)
              : new Binding.Variable(local(name, type));
    }
    if (binding == null || !context.scopes().declare(name, binding)) {
      context.scopes().declareErroneous(name);
      return null;
    }
    VariableSymbol symbol = binding.symbol();
    symbol.requestAlignment(attributes.alignment());
    if (attributes.mayBeUnused() || hasLinkage) {
      symbol.markUsed();
    }
    if (specified.has(Keyword.Kind.EXTERN)
        && (initializer == null || !context.scopes().isFileScope())) {
      if (initializer != null) {
        context.report(
            CANNOT_INITIALIZE, initializer.syntax().span(), "an extern variable in a function");
      }
      return null;
    }
    if (!hasLinkage) {
      return new Stmt.Declare(symbol, defineLocal(symbol, initializer), name.span());
    }
    defineAtFileScope(name, symbol, initializer);
    return null;
  }

  /** Checks the definitions that had no initialiser, which a later one might have supplied. */
  List<VariableSymbol> finish() {
    for (VariableSymbol symbol : fileScope) {
      if (symbol.data() == null && !symbol.type().type().isError()) {
        checkUninitialized(symbol);
      }
    }
    return List.copyOf(fileScope);
  }

  /** A sampler never changes, so one with a constant initialiser is a name for that constant. */
  private @Nullable Stmt declareSampler(
      Identifier name, QualType type, Specified specified, InitialValue initializer) {
    Expr value =
        context
            .expressions()
            .convert(
                initializer.value(context, type.type()),
                type.type(),
                ImplicitConversions.Site.INITIALIZATION);
    boolean isAutomatic = !context.scopes().isFileScope() && specified.storage().isEmpty();
    if (type.space() == AddressSpace.GLOBAL || type.space() == AddressSpace.LOCAL) {
      context.report(SPACE_NOT_ALLOWED, name.span(), "a sampler", type.space());
    } else if (ConstantEvaluator.evaluate(value) instanceof Constant.Int bits) {
      context.scopes().declare(name, new Binding.Sampler(bits.value().intValue(), name.span()));
      return null;
    } else if (isAutomatic) {
      VariableSymbol symbol = local(name, type.in(AddressSpace.PRIVATE));
      context.scopes().declare(name, new Binding.Variable(symbol));
      return new Stmt.Declare(symbol, Initializer.of(value), name.span());
    } else if (!value.type().isError()) {
      context.report(NOT_CONSTANT, value.span());
    }
    context.scopes().declareErroneous(name);
    return null;
  }

  private VariableSymbol local(Identifier name, QualType type) {
    if (type.space() == AddressSpace.PRIVATE) {
      return VariableSymbol.automatic(name.name(), type, name.span());
    }
    FunctionBody body = context.body();
    String linkName = (body == null ? "" : body.function().name()) + "." + name.name();
    VariableSymbol symbol =
        VariableSymbol.ofStaticStorage(name.name(), linkName, type, Linkage.INTERNAL, name.span());
    symbol.define(name.span());
    return symbol;
  }

  /** Finds or makes the variable that all declarations of a name with linkage share. */
  private Binding.@Nullable Variable link(
      Identifier name, QualType type, Specified specified, Attributes attributes) {
    boolean isStatic = specified.has(Keyword.Kind.STATIC);
    Linkage visible = attributes.isWeak() ? Linkage.WEAK : Linkage.EXTERNAL;
    VariableSymbol fresh =
        VariableSymbol.ofStaticStorage(
            name.name(), name.name(), type, isStatic ? Linkage.INTERNAL : visible, name.span());
    Binding earlier = context.scopes().link(name.name(), new Binding.Variable(fresh));
    if (!(earlier instanceof Binding.Variable binding)) {
      context.scopes().reportRedefinition(name, earlier.span());
      return null;
    }
    VariableSymbol symbol = binding.symbol();
    QualType known = symbol.type();
    if (known.type().isError()) {
      return null;
    }
    if (!Compatibility.areAlike(known.type(), type.type()) || known.space() != type.space()) {
      context
          .report(CONFLICTING_TYPES, name.span(), name.name(), type, known)
          .note(PREVIOUS_DECLARATION, symbol.span());
      return null;
    }
    if (isStatic && symbol.linkage() != Linkage.INTERNAL) {
      context
          .report(STATIC_AFTER_EXTERNAL, name.span(), name.name())
          .note(PREVIOUS_DECLARATION, symbol.span());
    }
    if (!known.type().isComplete()) {
      symbol.completeType(type);
    }
    return binding;
  }

  private void defineAtFileScope(
      Identifier name, VariableSymbol symbol, @Nullable InitialValue initial) {
    if (symbol.data() != null) {
      if (initial != null) {
        context.scopes().reportRedefinition(name, symbol.span());
      }
      return;
    }
    symbol.define(name.span());
    fileScope.add(symbol);
    if (initial != null) {
      initialize(symbol, initial);
    }
  }

  private @Nullable Initializer defineLocal(VariableSymbol symbol, @Nullable InitialValue initial) {
    if (initial == null) {
      context.unassigned().declare(symbol);
      checkUninitialized(symbol);
      return null;
    }
    Initializer initializer = initialize(symbol, initial);
    if (symbol.isUsed()) {
      symbol.markUsedInItsInitializer();
    }
    return initializer;
  }

  private void checkUninitialized(VariableSymbol symbol) {
    if (requireStorable(symbol) && symbol.type().space() == AddressSpace.CONSTANT) {
      context.report(CONSTANT_NEEDS_INITIALIZER, symbol.span(), symbol.name());
    }
  }

  /** Returns what is left to do at run time. */
  private @Nullable Initializer initialize(VariableSymbol symbol, InitialValue initial) {
    if (symbol.type().space() == AddressSpace.LOCAL) {
      context.report(CANNOT_INITIALIZE, initial.syntax().span(), "a __local variable");
      return null;
    }
    InitializerChecker.Result result = InitializerChecker.check(context, symbol.type(), initial);
    symbol.completeType(result.type());
    if (!requireStorable(symbol)) {
      return null;
    }
    if (!symbol.isAutomatic()) {
      symbol.setData(
          Objects.requireNonNullElseGet(result.requireConstant(context), StaticData::new));
      return null;
    }
    Initializer initializer = result.initializer();
    if (symbol.type().isConst() && !symbol.type().isVolatile()) {
      StaticData data =
          symbol.type().type().isAggregate()
              ? initializer.constant()
              : ConstantEvaluator.data(initializer.stores());
      if (data != null) {
        symbol.setData(data);
      }
    }
    return initializer;
  }

  private boolean requireStorable(VariableSymbol symbol) {
    if (context.types().rules().isStorable(symbol.type(), "a variable", symbol.span())) {
      return true;
    }
    symbol.completeType(QualType.ERROR);
    return false;
  }
}
