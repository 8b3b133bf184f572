package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.CallDiagnostic.NOT_A_FUNCTION;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.NEEDS_VERSION;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.options.Extension;
import org.cljptx.internal.frontend.options.LanguageVersion;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.Linkage;
import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.SpecialType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** Checks calls: of the user's functions, of built-ins from the table, and of special forms. */
final class CallChecker {
  private static final String REINTERPRET_PREFIX = "as_";

  private final Context context;

  CallChecker(Context context) {
    this.context = context;
  }

  /** {@code wanted} is the type that the result is assigned or cast to, if it is. */
  Expr check(Expression.Call syntax, @Nullable Type wanted) {
    Expression callee = ExpressionChecker.withoutParentheses(syntax.callee());
    List<Expr> arguments = new ArrayList<>(syntax.arguments().size());
    boolean isValid = true;
    for (Expression argument : syntax.arguments()) {
      boolean onlyTypes =
          callee instanceof Expression.Name name
              && context.scopes().find(name.name()) == null
              && MatrixCalls.onlyTypes(name.name(), arguments.size(), syntax.arguments().size());
      Expr value =
          context.checkUnreachableIf(onlyTypes, () -> context.expressions().value(argument));
      isValid &= !value.type().isError();
      arguments.add(value);
    }
    Span span = new Span(syntax.span().begin(), callee.span().caret(), syntax.span().end());
    if (callee instanceof Expression.Name name) {
      Binding binding = context.scopes().find(name.name());
      if (binding == null || binding instanceof Binding.Functions) {
        CallSite site = new CallSite(context, name.name(), arguments, span);
        if (!isValid) {
          return site.invalid();
        }
        return binding == null && MatrixCalls.NAMES.contains(name.name())
            ? new MatrixCalls(site).check(wanted)
            : callByName(site, name, (Binding.Functions) binding);
      }
    }
    Type type = context.expressions().operand(callee).type();
    return type.isError() ? new Expr.Invalid(span) : context.invalid(NOT_A_FUNCTION, span, type);
  }

  private Expr callByName(CallSite site, Expression.Name name, Binding.@Nullable Functions own) {
    List<FunctionSymbol> overloads = own == null ? List.of() : own.overloads();
    List<FunctionSymbol> builtins = context.builtinFunctions().rivalsOf(site.name(), overloads);
    if (own != null || !builtins.isEmpty()) {
      return Overloads.call(site, overloads, builtins);
    }
    Expr special = specialForm(site);
    return special != null ? special : context.unknownNames().reportFunction(name);
  }

  /** Checks a call whose types no table can list; null if the name is not of that kind. */
  private @Nullable Expr specialForm(CallSite site) {
    String name = site.name();
    if (name.startsWith(REINTERPRET_PREFIX)) {
      QualType target = context.builtinTypes().find(name.substring(REINTERPRET_PREFIX.length()));
      if (target != null && CastChecker.hasBits(target.type())) {
        return site.hasArguments(1)
            ? CastChecker.reinterpret(context, site.argument(0), target.type(), site.span())
            : site.invalid();
      }
    }
    return switch (name) {
      case "printf" -> PrintfChecker.check(site);
      case "to_global" -> narrowAddressSpace(site, AddressSpace.GLOBAL);
      case "to_local" -> narrowAddressSpace(site, AddressSpace.LOCAL);
      case "to_private" -> narrowAddressSpace(site, AddressSpace.PRIVATE);
      default -> CompilerBuiltins.check(site);
    };
  }

  /** {@code to_global} and its kin keep the pointee's type; the library works on {@code void *}. */
  private Expr narrowAddressSpace(CallSite site, AddressSpace space) {
    if (!context.options().has(Extension.FEATURE_GENERIC_ADDRESS_SPACE)) {
      return context.invalid(
          NEEDS_VERSION, site.span(), site.name(), LanguageVersion.CL_2_0.spelling());
    }
    if (!site.hasArguments(1)) {
      return site.invalid();
    }
    if (!(site.argument(0).type() instanceof PointerType pointer)
        || !AddressSpace.GENERIC.contains(pointer.space())) {
      return site.refuse(0, "a pointer that is not __constant");
    }
    PointerType generic = PointerType.to(SpecialType.VOID, AddressSpace.GENERIC);
    FunctionType type =
        new FunctionType(
            PointerType.to(SpecialType.VOID, space), List.of(QualType.of(generic)), false);
    FunctionSymbol function =
        new FunctionSymbol(site.name(), "__" + site.name(), type, Linkage.EXTERNAL, Span.NONE);
    function.add(FunctionSymbol.Trait.CONST);
    Expr call =
        new Expr.Call(
            function, List.of(Conversions.convert(site.argument(0), generic)), site.span());
    return Conversions.convert(call, new PointerType(pointer.pointee().in(space)));
  }
}
