package org.cljptx.internal.frontend.sema;

import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.Primitive;
import org.cljptx.internal.frontend.typed.Stmt;

/** Works out whether control can run off the end of a statement. Every label counts as reached. */
final class Flow {
  private boolean isReachable = true;
  private boolean sawBreak;
  private boolean sawContinue;

  private Flow() {}

  static boolean canComplete(Stmt statement) {
    Flow flow = new Flow();
    flow.run(statement);
    return flow.isReachable;
  }

  private void run(Stmt statement) {
    if (statement instanceof Stmt.Block block) {
      block.statements().forEach(this::run);
    } else if (statement instanceof Stmt.Evaluate evaluate) {
      isReachable &= !neverReturns(evaluate.expression());
    } else if (statement instanceof Stmt.If choice) {
      run(choice);
    } else if (statement instanceof Stmt.Loop loop) {
      run(loop);
    } else if (statement instanceof Stmt.Switch selection) {
      run(selection);
    } else if (statement instanceof Stmt.Mark) {
      isReachable = true;
    } else if (statement instanceof Stmt.Break) {
      sawBreak |= isReachable;
      isReachable = false;
    } else if (statement instanceof Stmt.Continue) {
      sawContinue |= isReachable;
      isReachable = false;
    } else if (statement instanceof Stmt.Return || statement instanceof Stmt.Goto) {
      isReachable = false;
    }
  }

  private void run(Stmt.If choice) {
    boolean isEntered = isReachable;
    isReachable = isEntered && !ConstantEvaluator.isKnownToBe(false, choice.condition());
    run(choice.then());
    boolean thenCompletes = isReachable;
    isReachable = isEntered && !ConstantEvaluator.isKnownToBe(true, choice.condition());
    if (choice.otherwise() != null) {
      run(choice.otherwise());
    }
    isReachable |= thenCompletes;
  }

  private void run(Stmt.Loop loop) {
    Flow body = new Flow();
    body.isReachable = isReachable;
    body.run(loop.body());
    boolean isTested = (loop.testsFirst() && isReachable) || body.isReachable || body.sawContinue;
    boolean canFail =
        loop.condition() != null && !ConstantEvaluator.isKnownToBe(true, loop.condition());
    isReachable = body.sawBreak || (isTested && canFail);
  }

  private void run(Stmt.Switch selection) {
    Flow body = new Flow();
    body.isReachable = false;
    body.run(selection.body());
    sawContinue |= body.sawContinue;
    isReachable &= body.isReachable || body.sawBreak || selection.defaultLabel() == null;
  }

  static boolean neverReturns(Expr expression) {
    if (expression instanceof Expr.PrimitiveCall call) {
      return call.primitive() == Primitive.UNREACHABLE || call.primitive() == Primitive.TRAP;
    }
    return expression instanceof Expr.Call call
        && call.function().is(FunctionSymbol.Trait.NORETURN);
  }
}
