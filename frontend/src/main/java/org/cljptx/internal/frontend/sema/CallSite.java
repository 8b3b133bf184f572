package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.CallDiagnostic.ARGUMENT_COUNT;
import static org.cljptx.internal.frontend.diag.CallDiagnostic.INCOMPLETE_IN_CALL;
import static org.cljptx.internal.frontend.diag.CallDiagnostic.INVALID_ARGUMENT;
import static org.cljptx.internal.frontend.diag.CallDiagnostic.PARAMETER_HERE;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.DECLARED_HERE;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** A call whose arguments have been checked, none of them with an error. */
record CallSite(Context context, String name, List<Expr> arguments, Span span) {
  Expr argument(int index) {
    return arguments.get(index);
  }

  /** The same call with other arguments, of another function. */
  CallSite redirect(String otherName, List<Expr> otherArguments) {
    return new CallSite(context, otherName, otherArguments, span);
  }

  /** Whether the call has that many arguments; says so if not. */
  boolean hasArguments(int count) {
    if (arguments.size() != count) {
      reportArgumentCount(count);
    }
    return arguments.size() == count;
  }

  Diagnostic reportArgumentCount(int expected) {
    String excess = arguments.size() < expected ? "few" : "many";
    return context.report(ARGUMENT_COUNT, span, excess, name, expected, arguments.size());
  }

  /** An argument, converted as if the function had a parameter of that type. */
  Expr passAs(int index, Type type) {
    return context.expressions().convert(argument(index), type, ImplicitConversions.Site.ARGUMENT);
  }

  /** All arguments converted to the given types; null after an error. */
  @Nullable List<Expr> passAs(List<? extends Type> types) {
    if (!hasArguments(types.size())) {
      return null;
    }
    List<Expr> converted = new ArrayList<>(types.size());
    boolean isValid = true;
    for (int i = 0; i < types.size(); i++) {
      Expr argument = passAs(i, types.get(i));
      isValid &= !argument.type().isError();
      converted.add(argument);
    }
    return isValid ? converted : null;
  }

  /** Reports an argument that is not {@code wanted}. */
  Expr refuse(int index, String wanted) {
    return context.invalid(
        INVALID_ARGUMENT, argument(index).span(), name, wanted, argument(index).type());
  }

  Expr invalid() {
    return new Expr.Invalid(span);
  }

  /** Calls one function with the arguments converted to its parameters. */
  Expr call(FunctionSymbol function) {
    FunctionType type = function.type();
    if (arguments.size() != type.parameters().size()) {
      Diagnostic error = reportArgumentCount(type.parameters().size());
      if (function.span().caret() != 0) {
        error.note(DECLARED_HERE, function.span(), function.name());
      }
      return invalid();
    }
    if (!type.result().isComplete() && !type.result().isVoid()) {
      return context.invalid(INCOMPLETE_IN_CALL, span, name, type.result());
    }
    List<Expr> converted = new ArrayList<>(arguments.size());
    boolean isValid = true;
    for (int i = 0; i < arguments.size(); i++) {
      Expr argument = passTo(function, i);
      isValid &= !argument.type().isError();
      converted.add(argument);
    }
    if (!isValid) {
      return invalid();
    }
    if (function.isBuiltin()) {
      context.valueSlips().checkMemoryOrder(name, converted);
    }
    Expr.Call call = new Expr.Call(function, converted, span);
    FunctionBody caller = context.body();
    if (caller != null && context.isReachable()) {
      context.calls().add(caller.function(), call);
    }
    return call;
  }

  /** Converts an argument; an error also shows the parameter, if the program declares it. */
  private Expr passTo(FunctionSymbol function, int index) {
    Expr converted = passAs(index, function.type().parameters().get(index).type());
    if (converted.type().isError()
        && !function.type().parameters().get(index).type().isError()
        && !function.isBuiltin()) {
      FunctionSymbol.Definition definition = function.definition();
      Span place = definition == null ? function.span() : definition.parameters().get(index).span();
      context.latest().note(PARAMETER_HERE, place, index + 1, name);
    }
    return converted;
  }
}
