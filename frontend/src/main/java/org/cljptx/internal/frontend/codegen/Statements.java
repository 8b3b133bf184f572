package org.cljptx.internal.frontend.codegen;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Initializer;
import org.cljptx.internal.frontend.typed.Label;
import org.cljptx.internal.frontend.typed.Stmt;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.llvm.BasicBlock;
import org.jspecify.annotations.Nullable;

/** Emits statements, leaving out those that control cannot reach. */
final class Statements {
  /** Where {@code break} or {@code continue} leads, and the frame's depth there. */
  private record Exit(BasicBlock block, int depth) {}

  private final FunctionContext context;
  private final Deque<Exit> breaks = new ArrayDeque<>();
  private final Deque<Exit> continues = new ArrayDeque<>();

  Statements(FunctionContext context) {
    this.context = context;
  }

  /** Emits statements into the current scope. */
  void emitAll(List<Stmt> statements) {
    context.unset.enterScope(statements);
    for (Stmt statement : statements) {
      emit(statement);
    }
    context.unset.leaveScope(statements);
  }

  private void emit(Stmt statement) {
    if (statement instanceof Stmt.Block block) {
      emitBlock(block);
    } else if (statement instanceof Stmt.Mark mark) {
      context.flow.enter(context.flow.blockOf(mark.label()));
    } else if (context.flow.isReachable() || holdsLabel(statement)) {
      context.flow.ensureBlock();
      context.debug.moveTo(statement.span());
      emitReached(statement);
    }
  }

  private void emitReached(Stmt statement) {
    if (statement instanceof Stmt.Evaluate evaluate) {
      context.expressions.discard(evaluate.expression());
    } else if (statement instanceof Stmt.Declare declare) {
      emitDeclaration(declare);
    } else if (statement instanceof Stmt.If conditional) {
      emitIf(conditional);
    } else if (statement instanceof Stmt.Loop loop) {
      emitLoop(loop);
    } else if (statement instanceof Stmt.Switch selection) {
      emitSwitch(selection);
    } else if (statement instanceof Stmt.Return exit) {
      context.calls.emitReturn(exit.value());
    } else if (statement instanceof Stmt.Break) {
      leave(breaks.element());
    } else if (statement instanceof Stmt.Continue) {
      leave(continues.element());
    } else if (statement instanceof Stmt.Goto jump) {
      context.unset.beforeJump(List.of(jump.label()));
      context.flow.jump(context.flow.blockOf(jump.label()));
    } else {
      new InlineAssembly(context, (Stmt.Asm) statement).emit();
    }
  }

  private void emitBlock(Stmt.Block block) {
    int depth = context.frame.depth();
    context.debug.enterScope(block.span());
    emitAll(block.statements());
    context.frame.leaveScope(depth);
    context.debug.leaveScope();
  }

  private void emitDeclaration(Stmt.Declare declare) {
    VariableSymbol variable = declare.variable();
    if (!variable.isAutomatic()) {
      context.debug.noteScopeOf(variable);
      return;
    }
    context.frame.startLifetime(variable);
    context.debug.describeVariable(variable, context.frame.addressOf(variable).pointer());
    Initializer initializer = declare.initializer();
    if (initializer == null || variable.isUsedInItsInitializer()) {
      context.unset.clear(variable);
    }
    if (initializer != null) {
      context.initializers.emit(variable, initializer);
    }
  }

  private void emitIf(Stmt.If statement) {
    Flow flow = context.flow;
    Stmt otherwise = statement.otherwise();
    BasicBlock whenTrue = flow.newBlock("if.then");
    BasicBlock end = flow.newBlock("if.end");
    BasicBlock whenFalse = otherwise == null ? end : flow.newBlock("if.else");
    context.conditions.branch(statement.condition(), whenTrue, whenFalse);
    flow.join(whenTrue);
    emit(statement.then());
    if (otherwise != null) {
      flow.jump(end);
      flow.join(whenFalse);
      emit(otherwise);
    }
    flow.join(end);
  }

  private void emitLoop(Stmt.Loop loop) {
    Flow flow = context.flow;
    BasicBlock start = flow.newBlock("loop");
    BasicBlock next = flow.newBlock("loop.next");
    BasicBlock end = flow.newBlock("loop.end");
    flow.enter(start);
    breaks.push(new Exit(end, context.frame.depth()));
    continues.push(new Exit(next, context.frame.depth()));
    if (loop.testsFirst()) {
      continueIf(loop.condition(), "loop.body", end);
    }
    emit(loop.body());
    if (loop.continuesInHeader()) {
      flow.enter(next);
    } else {
      flow.join(next);
    }
    Expr step = loop.step();
    if (step != null && flow.isReachable()) {
      context.debug.moveTo(step.span());
      context.expressions.discard(step);
    }
    if (!loop.testsFirst()) {
      continueIf(loop.condition(), "loop.repeat", end);
    }
    breaks.pop();
    continues.pop();
    if (flow.isReachable()) {
      context.debug.moveTo(loop.span());
      UnrollHints.attach(loop.unroll(), context.builder.branch(start));
      flow.terminated();
    }
    flow.join(end);
  }

  private void continueIf(@Nullable Expr condition, String blockName, BasicBlock otherwise) {
    if (condition != null && context.flow.isReachable()) {
      BasicBlock passed = context.flow.newBlock(blockName);
      context.debug.moveTo(condition.span());
      context.conditions.branch(condition, passed, otherwise);
      context.flow.join(passed);
    }
  }

  private void emitSwitch(Stmt.Switch statement) {
    BasicBlock end = context.flow.newBlock("switch.end");
    context.unset.beforeJump(labelsOf(statement));
    new SwitchDispatch(context, statement).emit(end);
    breaks.push(new Exit(end, context.frame.depth()));
    emit(statement.body());
    breaks.pop();
    context.flow.join(end);
  }

  private static List<Label> labelsOf(Stmt.Switch statement) {
    return Stream.concat(
            statement.cases().stream().map(Stmt.Case::label),
            Stream.ofNullable(statement.defaultLabel()))
        .toList();
  }

  private void leave(Exit exit) {
    context.frame.unwindTo(exit.depth());
    context.flow.jump(exit.block());
  }

  /** Whether a jump can lead into a statement; none can lead into an expression. */
  private static boolean holdsLabel(@Nullable Stmt statement) {
    if (statement instanceof Stmt.Block block) {
      for (Stmt inner : block.statements()) {
        if (holdsLabel(inner)) {
          return true;
        }
      }
      return false;
    }
    if (statement instanceof Stmt.If conditional) {
      return holdsLabel(conditional.then()) || holdsLabel(conditional.otherwise());
    }
    if (statement instanceof Stmt.Loop loop) {
      return holdsLabel(loop.body());
    }
    if (statement instanceof Stmt.Switch selection) {
      return holdsLabel(selection.body());
    }
    return statement instanceof Stmt.Mark;
  }
}
