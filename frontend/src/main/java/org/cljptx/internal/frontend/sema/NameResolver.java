package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.FUNCTION_AS_VALUE;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.OUTSIDE_FUNCTION;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.types.ScalarType;

/** Resolves an identifier in an expression, and explains one that means nothing. */
final class NameResolver {
  static final Map<String, Integer> ORDERS =
      Map.of(
          "memory_order_relaxed", 0,
          "memory_order_acquire", 2,
          "memory_order_release", 3,
          "memory_order_acq_rel", 4,
          "memory_order_seq_cst", 5);

  static final int SUB_GROUP_SCOPE = 4;

  private static final Map<String, Integer> SCOPES =
      Map.of(
          "memory_scope_work_item", 0,
          "memory_scope_work_group", 1,
          "memory_scope_device", 2,
          "memory_scope_all_svm_devices", 3,
          "memory_scope_all_devices", 3,
          "memory_scope_sub_group", SUB_GROUP_SCOPE);

  private static final Set<String> FUNCTION_NAME =
      Set.of("__func__", "__FUNCTION__", "__PRETTY_FUNCTION__");

  private final Context context;
  private final LiteralChecker literals;

  NameResolver(Context context, LiteralChecker literals) {
    this.context = context;
    this.literals = literals;
  }

  Operand resolve(Expression.Name name) {
    Span span = name.span();
    Binding binding = context.scopes().find(name.name());
    if (binding instanceof Binding.Variable variable) {
      variable.symbol().markUsed();
      return new Place.Variable(variable.symbol(), span);
    } else if (binding instanceof Binding.Enumerator enumerator) {
      return Conversions.integer(enumerator.value(), enumerator.type(), span);
    } else if (binding instanceof Binding.Sampler sampler) {
      return new Expr.SamplerConstant(sampler.bits(), span);
    } else if (binding instanceof Binding.Functions) {
      return context.invalid(FUNCTION_AS_VALUE, span, name.name());
    }
    return binding instanceof Binding.Erroneous ? new Expr.Invalid(span) : predeclared(name);
  }

  private Operand predeclared(Expression.Name syntax) {
    String name = syntax.name();
    Span span = syntax.span();
    if (name.equals("true") || name.equals("false")) {
      return Conversions.integer(name.equals("true") ? 1 : 0, ScalarType.BOOL, span);
    }
    if (FUNCTION_NAME.contains(name)) {
      FunctionBody body = context.body();
      return body == null
          ? context.invalid(OUTSIDE_FUNCTION, span, "'" + name + "'")
          : literals.string(body.function().name(), span);
    }
    Integer enumerator = ORDERS.containsKey(name) ? ORDERS.get(name) : SCOPES.get(name);
    if (enumerator == null) {
      enumerator = MatrixNames.ENUMERATORS.get(name);
    }
    if (enumerator != null) {
      return Conversions.integer(enumerator, ScalarType.INT, span);
    }
    if (!context.builtinFunctions().overloads(name).isEmpty()) {
      return context.invalid(FUNCTION_AS_VALUE, span, name);
    }
    List<String> known =
        context
            .scopes()
            .visibleNames(b -> !(b instanceof Binding.Functions || b instanceof Binding.Erroneous));
    known.addAll(ORDERS.keySet());
    known.addAll(SCOPES.keySet());
    known.addAll(MatrixNames.ENUMERATORS.keySet());
    return context.unknownNames().report(syntax, known);
  }
}
