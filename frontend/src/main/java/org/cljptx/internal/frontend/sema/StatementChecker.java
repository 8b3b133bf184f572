package org.cljptx.internal.frontend.sema;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.SET_BUT_UNUSED;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.UNUSED_VARIABLE;
import static org.cljptx.internal.frontend.diag.ExpressionDiagnostic.OUTSIDE_FUNCTION;
import static org.cljptx.internal.frontend.diag.FlowDiagnostic.READ_BEFORE_SET;
import static org.cljptx.internal.frontend.diag.FlowDiagnostic.SOMETIMES_UNSET;
import static org.cljptx.internal.frontend.diag.FlowDiagnostic.UNCHANGING_CONDITION;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.JUMP_INTO_EXPRESSION;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.MISPLACED_STATEMENT;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.MISSING_RETURN;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.RETURNS_PRIVATE_ADDRESS;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.RETURN_HAS_VALUE;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.RETURN_NEEDS_VALUE;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.SWITCH_NOT_INTEGER;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.cljptx.internal.frontend.ast.Declaration;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.ast.Statement;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.Label;
import org.cljptx.internal.frontend.typed.Stmt;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** Checks statements and the bodies of functions. */
final class StatementChecker {
  private final Context context;
  private final LoopChecker loops;

  StatementChecker(Context context) {
    this.context = context;
    loops = new LoopChecker(context);
  }

  FunctionSymbol.Definition function(
      FunctionSymbol function,
      List<VariableSymbol> parameters,
      Scopes.Scope parameterScope,
      Statement.Compound syntax) {
    FunctionBody body = new FunctionBody(context, function);
    int errorsBefore = context.errorCount();
    context.setBody(body);
    Stmt.Block block =
        inScope(
            () -> {
              context.scopes().inherit(parameterScope);
              for (VariableSymbol parameter : parameters) {
                if (!parameter.name().isEmpty()) {
                  context
                      .scopes()
                      .declare(
                          new Identifier(parameter.name(), parameter.span()),
                          new Binding.Variable(parameter));
                }
              }
              return new Stmt.Block(all(syntax.statements()), syntax.span());
            });
    context.setBody(null);
    if (body.isComplete()) {
      body.checkJumps();
    }
    if (body.isComplete() && context.errorCount() == errorsBefore) {
      context.unassigned().report(context);
      warnOfMissingReturn(function, block);
      warnOfPaths(block);
    }
    context.unassigned().clear();
    return new FunctionSymbol.Definition(parameters, block, body.hasLabels());
  }

  private void warnOfMissingReturn(FunctionSymbol function, Stmt.Block block) {
    Type result = function.type().result();
    if (!result.isVoid()
        && !result.isError()
        && !function.is(FunctionSymbol.Trait.KERNEL)
        && Flow.canComplete(block)) {
      context.report(MISSING_RETURN, Span.at(block.span().end()), function.name());
    }
  }

  /** These warnings are off by default, and their graph takes time to build. */
  private void warnOfPaths(Stmt.Block block) {
    if (context.mayReport(SOMETIMES_UNSET)
        || context.mayReport(READ_BEFORE_SET)
        || context.mayReport(UNCHANGING_CONDITION)) {
      FlowGraph graph = FlowGraphBuilder.build(block);
      UnsetReads.report(context, graph);
      UnchangingLoops.report(context, graph);
    }
  }

  /** Checks GNU's statement expression, whose value is that of its last statement. */
  Expr expression(Expression.Statements syntax) {
    FunctionBody body = context.body();
    if (body == null) {
      return context.invalid(OUTSIDE_FUNCTION, syntax.span(), "a statement expression");
    }
    body.enterStatementExpression();
    Expr result = inScope(() -> sequence(syntax.body().statements(), syntax.span()));
    body.leaveStatementExpression();
    return result;
  }

  private Expr sequence(List<Statement> statements, Span span) {
    if (statements.isEmpty()) {
      return new Expr.Sequence(List.of(), new Expr.Nothing(span), span);
    }
    List<Stmt> checked = all(statements.subList(0, statements.size() - 1));
    Statement last = statements.get(statements.size() - 1);
    while (last instanceof Statement.Labeled labeled) {
      checked.add(mark(labeled));
      last = labeled.body();
    }
    if (last instanceof Statement.Evaluate value) {
      return new Expr.Sequence(checked, context.expressions().value(value.expression()), span);
    }
    check(last, checked);
    return new Expr.Sequence(checked, new Expr.Nothing(span), span);
  }

  /** Runs a check in a scope of its own, to whose end a contraction pragma lasts. */
  <T> T inScope(Supplier<T> check) {
    boolean mayContract = context.pragmas().mayContract();
    context.scopes().enter();
    body().enterBlock();
    T result = check.get();
    body().leaveBlock();
    for (Binding binding : context.scopes().leave()) {
      if (binding instanceof Binding.Variable variable) {
        warnIfUnused(variable.symbol());
      }
    }
    context.pragmas().setMayContract(mayContract);
    return result;
  }

  private void warnIfUnused(VariableSymbol variable) {
    if (variable.isOnlySet()) {
      context.report(SET_BUT_UNUSED, variable.span(), variable.name());
    } else if (!variable.isUsed() && !variable.type().type().isError()) {
      context.report(UNUSED_VARIABLE, variable.span(), variable.name());
    }
  }

  /** Checks a statement that is the body of another. */
  Stmt one(Statement syntax) {
    List<Stmt> statements = context.scopes().within(() -> all(List.of(syntax)));
    return statements.size() == 1 ? statements.get(0) : new Stmt.Block(statements, syntax.span());
  }

  List<Stmt> all(List<Statement> statements) {
    List<Stmt> checked = new ArrayList<>(statements.size());
    for (Statement statement : statements) {
      check(statement, checked);
    }
    return checked;
  }

  private void check(Statement syntax, List<Stmt> out) {
    Span span = syntax.span();
    if (syntax instanceof Statement.Evaluate evaluate) {
      out.add(evaluate(evaluate));
    } else if (syntax instanceof Declaration declaration) {
      out.addAll(context.declarations().check(declaration));
    } else if (syntax instanceof Statement.Compound compound) {
      out.add(inScope(() -> new Stmt.Block(all(compound.statements()), span)));
    } else if (syntax instanceof Statement.If choice) {
      out.add(context.scopes().within(() -> choice(choice)));
    } else if (syntax instanceof Statement.Return exit) {
      out.add(new Stmt.Return(returned(exit), span));
    } else if (syntax instanceof Statement.Switch selection) {
      out.add(context.scopes().within(() -> selection(selection)));
    } else if (syntax instanceof Statement.Case label) {
      markCase("case", span, cases -> cases.add(label), out);
      check(label.body(), out);
    } else if (syntax instanceof Statement.Default label) {
      markCase("default", span, cases -> cases.addDefault(span), out);
      check(label.body(), out);
    } else if (syntax instanceof Statement.Labeled label) {
      out.add(mark(label));
      check(label.body(), out);
    } else if (syntax instanceof Statement.LocalLabels labels) {
      labels.names().forEach(body()::declareLocalLabel);
    } else if (syntax instanceof Statement.Goto jump) {
      out.add(new Stmt.Goto(body().jumpTo(jump.label()), span));
    } else if (syntax instanceof Statement.Break) {
      require(
          body().isInLoop() || body().innermostSwitch() != null,
          "break",
          "a loop or a switch",
          span);
      out.add(new Stmt.Break(span));
    } else if (syntax instanceof Statement.Continue) {
      require(body().isInLoop(), "continue", "a loop", span);
      body().noteContinue();
      out.add(new Stmt.Continue(span));
    } else if (syntax instanceof Statement.Asm asm) {
      out.add(AsmChecker.check(context, asm));
    } else if (!(syntax instanceof Statement.Empty)) {
      out.addAll(loops.check(syntax));
    }
  }

  private FunctionBody body() {
    return requireNonNull(context.body());
  }

  private Stmt mark(Statement.Labeled syntax) {
    return new Stmt.Mark(body().mark(syntax.label()), syntax.span());
  }

  private void require(boolean isInside, String keyword, String place, Span span) {
    if (!isInside) {
      context.report(MISPLACED_STATEMENT, span, keyword, place);
    }
  }

  private Stmt evaluate(Statement.Evaluate syntax) {
    Expr value = context.expressions().discarded(syntax.expression());
    if (!value.type().isError()) {
      context.syntaxSlips().checkDiscarded(syntax.expression());
    }
    return new Stmt.Evaluate(value, syntax.span());
  }

  private Stmt choice(Statement.If syntax) {
    Expr condition = context.expressions().condition(syntax.condition());
    Constant known = ConstantEvaluator.evaluate(condition);
    Stmt then =
        context.checkUnreachableIf(known != null && !known.isTrue(), () -> one(syntax.then()));
    Statement alternative = syntax.otherwise();
    Stmt otherwise =
        alternative == null
            ? null
            : context.checkUnreachableIf(known != null && known.isTrue(), () -> one(alternative));
    return new Stmt.If(condition, then, otherwise, syntax.span());
  }

  private Stmt selection(Statement.Switch syntax) {
    Expr value = Conversions.promote(context.expressions().value(syntax.value()));
    Type type = value.type();
    if (!type.isInteger() && !type.isError()) {
      context.report(SWITCH_NOT_INTEGER, value.span(), type);
    }
    SwitchCases cases =
        new SwitchCases(
            context,
            type.isInteger() ? (ScalarType) type : ScalarType.LONG,
            body().statementExpressionDepth());
    body().enterSwitch(cases);
    Stmt statement = one(syntax.body());
    body().leaveSwitch();
    return cases.finish(value, statement, syntax.span());
  }

  private void markCase(
      String keyword, Span span, Function<SwitchCases, Label> add, List<Stmt> out) {
    SwitchCases cases = body().innermostSwitch();
    if (cases == null) {
      context.report(MISPLACED_STATEMENT, span, keyword, "a switch");
    } else if (cases.statementExpressionDepth() != body().statementExpressionDepth()) {
      context.report(JUMP_INTO_EXPRESSION, span);
    } else {
      out.add(new Stmt.Mark(add.apply(cases), span));
    }
  }

  private @Nullable Expr returned(Statement.Return syntax) {
    FunctionSymbol function = body().function();
    Type result = function.type().result();
    if (syntax.value() == null) {
      if (!result.isVoid() && !result.isError()) {
        context.report(RETURN_NEEDS_VALUE, syntax.span(), function.name(), result);
      }
      return null;
    }
    Expr value = context.expressions().valueFor(result, syntax.value());
    if (result.isVoid() && !value.type().isVoid() && !value.type().isError()) {
      return context.invalid(RETURN_HAS_VALUE, value.span(), function.name());
    }
    if (value instanceof Expr.AddressOf address && result instanceof PointerType) {
      VariableSymbol variable = AccessChecker.rootVariable(address.place());
      if (variable != null && variable.isAutomatic()) {
        context.report(RETURNS_PRIVATE_ADDRESS, value.span(), variable.name());
      }
    }
    return context.expressions().convert(value, result, ImplicitConversions.Site.RETURN);
  }
}
