package org.cljptx.internal.frontend.sema;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.NEGATIVE_UNROLL;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.UNROLL_NEEDS_LOOP;

import java.util.List;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.Statement;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Stmt;
import org.jspecify.annotations.Nullable;

/** Checks loops, and the pragmas and attributes before a statement, which are there for loops. */
final class LoopChecker {
  private final Context context;

  /** The product of the unrolling counts of the loops being checked. */
  private long copies = 1;

  LoopChecker(Context context) {
    this.context = context;
  }

  List<Stmt> check(Statement syntax) {
    return check(syntax, Stmt.Unroll.UNSPECIFIED, syntax.span());
  }

  private List<Stmt> check(Statement syntax, Stmt.Unroll unroll, Span hint) {
    Span span = syntax.span();
    if (syntax instanceof Statement.For loop) {
      return List.of(context.statements().inScope(() -> forLoop(loop, unroll)));
    } else if (syntax instanceof Statement.While loop) {
      return List.of(
          context
              .scopes()
              .within(() -> loop(loop.condition(), null, loop.body(), true, unroll, span)));
    } else if (syntax instanceof Statement.DoWhile loop) {
      return List.of(
          context
              .scopes()
              .within(() -> loop(loop.condition(), null, loop.body(), false, unroll, span)));
    } else if (syntax instanceof Statement.UnrollPragma pragma) {
      return unrolled(pragma.body(), unrollOf(pragma), span);
    } else if (syntax instanceof Statement.Attributed attributed) {
      Stmt.Unroll asked =
          context
              .types()
              .attributes()
              .resolve(attributed.attributes(), AttributeResolver.Subject.STATEMENT)
              .unroll();
      return asked.count() < 0
          ? check(attributed.body(), unroll, span)
          : unrolled(attributed.body(), asked, span);
    }
    if (unroll.count() >= 0) {
      context.report(UNROLL_NEEDS_LOOP, hint);
    }
    return context.statements().all(List.of(syntax));
  }

  /** LLVM obeys any count, so a huge one gives way to the hint that has a bound on the size. */
  private List<Stmt> unrolled(Statement loop, Stmt.Unroll asked, Span hint) {
    long outer = copies;
    boolean fits = outer * asked.count() <= Limits.UNROLLED_COPIES;
    copies *= fits ? Math.max(asked.count(), 1) : 1;
    List<Stmt> checked = check(loop, fits ? asked : Stmt.Unroll.FULLY, hint);
    copies = outer;
    return checked;
  }

  private Stmt forLoop(Statement.For syntax, Stmt.Unroll unroll) {

    List<Stmt> statements =
        context.statements().all(syntax.initial() == null ? List.of() : List.of(syntax.initial()));
    statements.add(
        loop(syntax.condition(), syntax.step(), syntax.body(), true, unroll, syntax.span()));
    return new Stmt.Block(statements, syntax.span());
  }

  private Stmt loop(
      @Nullable Expression test,
      @Nullable Expression next,
      Statement repeated,
      boolean testsFirst,
      Stmt.Unroll unroll,
      Span span) {
    FunctionBody function = requireNonNull(context.body());
    function.enterLoop();
    Stmt earlyBody = testsFirst ? null : context.statements().one(repeated);
    int continues = function.continueCount();
    Expr condition = test == null ? null : condition(test);
    Expr step = next == null ? null : context.expressions().discarded(next);
    boolean continuesInHeader = function.continueCount() != continues;
    Stmt body = earlyBody != null ? earlyBody : context.statements().one(repeated);
    function.leaveLoop();
    return new Stmt.Loop(condition, step, body, testsFirst, continuesInHeader, unroll, span);
  }

  private Expr condition(Expression syntax) {
    Expr condition = context.expressions().condition(syntax);
    context.valueSlips().checkLoopCondition(condition);
    return condition;
  }

  /** As for NVIDIA's compiler, a count of 0 forbids unrolling just as 1 does. */
  private Stmt.Unroll unrollOf(Statement.UnrollPragma pragma) {
    if (pragma.count() == null) {
      return pragma.isNoUnroll() ? new Stmt.Unroll(1) : Stmt.Unroll.FULLY;
    }
    long count =
        context.expressions().integerConstant(pragma.count(), "an unrolling count").orElse(1);
    if (count < 0) {
      context.report(NEGATIVE_UNROLL, pragma.count().span(), count);
    }
    return new Stmt.Unroll((int) Math.min(Math.max(count, 1), Integer.MAX_VALUE));
  }
}
