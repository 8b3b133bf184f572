package org.cljptx.internal.frontend.sema;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.function.Supplier;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.diag.DiagnosticKind;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.options.Extension;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.BuiltinTypes;
import org.cljptx.internal.frontend.types.QualType;
import org.jspecify.annotations.Nullable;

/**
 * What the parts of the checker share. The grammar of C is circular (types hold expressions, which
 * hold statements, which hold declarations), so the parts also reach each other through here.
 */
final class Context {
  private final LanguageOptions options;
  private final BuiltinTypes builtinTypes;
  private final Diagnostics diagnostics;
  private final Scopes scopes;
  private final Pragmas pragmas;
  private final BuiltinFunctions builtinFunctions;
  private final UnknownNames unknownNames;
  private final ExpressionChecker expressions = new ExpressionChecker(this);
  private final TypeResolver types = new TypeResolver(this);
  private final StatementChecker statements = new StatementChecker(this);
  private final DeclarationChecker declarations = new DeclarationChecker(this);
  private final SyntaxSlips syntaxSlips = new SyntaxSlips(this);
  private final ValueSlips valueSlips = new ValueSlips(this);
  private final UnassignedVariables unassigned = new UnassignedVariables();
  private final CallGraph calls = new CallGraph();
  private @Nullable FunctionBody body;
  private @Nullable Diagnostic latest;
  private int unreachableDepth;

  Context(
      LanguageOptions options,
      BuiltinTypes builtinTypes,
      Supplier<Collection<String>> macroNames,
      Diagnostics diagnostics) {
    this.options = options;
    this.builtinTypes = builtinTypes;
    this.diagnostics = diagnostics;
    scopes = new Scopes(diagnostics);
    pragmas = new Pragmas(options, diagnostics);
    builtinFunctions = new BuiltinFunctions(options);
    unknownNames = new UnknownNames(this, macroNames);
  }

  LanguageOptions options() {
    return options;
  }

  BuiltinTypes builtinTypes() {
    return builtinTypes;
  }

  BuiltinFunctions builtinFunctions() {
    return builtinFunctions;
  }

  UnknownNames unknownNames() {
    return unknownNames;
  }

  Scopes scopes() {
    return scopes;
  }

  Pragmas pragmas() {
    return pragmas;
  }

  ExpressionChecker expressions() {
    return expressions;
  }

  TypeResolver types() {
    return types;
  }

  StatementChecker statements() {
    return statements;
  }

  DeclarationChecker declarations() {
    return declarations;
  }

  SyntaxSlips syntaxSlips() {
    return syntaxSlips;
  }

  ValueSlips valueSlips() {
    return valueSlips;
  }

  UnassignedVariables unassigned() {
    return unassigned;
  }

  CallGraph calls() {
    return calls;
  }

  /** The function being checked; null at file scope. */
  @Nullable FunctionBody body() {
    return body;
  }

  void setBody(@Nullable FunctionBody current) {
    body = current;
  }

  /** The address space of a pointee that names none. */
  AddressSpace defaultPointeeSpace() {
    return options.has(Extension.FEATURE_GENERIC_ADDRESS_SPACE)
        ? AddressSpace.GENERIC
        : AddressSpace.PRIVATE;
  }

  /** Runs a check of code that, if {@code isUnreachable}, is known never to execute. */
  <T> T checkUnreachableIf(boolean isUnreachable, Supplier<T> check) {
    int step = isUnreachable ? 1 : 0;
    unreachableDepth += step;
    T result = check.get();
    unreachableDepth -= step;
    return result;
  }

  /** Whether faults that only happen at run time deserve a warning here. */
  boolean isReachable() {
    return unreachableDepth == 0;
  }

  Diagnostic report(DiagnosticKind kind, Span span, Object... arguments) {
    latest = diagnostics.report(kind, span, arguments);
    return latest;
  }

  boolean mayReport(DiagnosticKind warning) {
    return diagnostics.mayReport(warning);
  }

  /** What was reported last, so that a caller who knows more can add a note. */
  Diagnostic latest() {
    return requireNonNull(latest);
  }

  int errorCount() {
    return diagnostics.errorCount();
  }

  /** Reports an error, and returns the expression that stands for the faulty one. */
  Expr invalid(DiagnosticKind kind, Span span, Object... arguments) {
    report(kind, span, arguments);
    return new Expr.Invalid(span);
  }

  /** Reports an error, and returns the type that stands for the faulty one. */
  QualType invalidType(DiagnosticKind kind, Span span, Object... arguments) {
    report(kind, span, arguments);
    return QualType.ERROR;
  }
}
