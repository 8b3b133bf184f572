package org.cljptx.internal.frontend.sema;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.frontend.ast.BinaryOperator;
import org.cljptx.internal.frontend.sema.FlowGraph.Block;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Initializer;
import org.cljptx.internal.frontend.typed.Label;
import org.cljptx.internal.frontend.typed.Operand;
import org.cljptx.internal.frontend.typed.Place;
import org.cljptx.internal.frontend.typed.Stmt;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** Builds the {@link FlowGraph} of a function that has no errors. */
final class FlowGraphBuilder {
  private final List<Block> blocks = new ArrayList<>();
  private final List<FlowGraph.Loop> loops = new ArrayList<>();
  private final Map<VariableSymbol, Integer> variables = new LinkedHashMap<>();
  private final BitSet escaped = new BitSet();
  private final Map<Label, Block> labels = new HashMap<>();
  private final Deque<Block> breakTargets = new ArrayDeque<>();
  private final Deque<Block> continueTargets = new ArrayDeque<>();
  private final Block exit = new Block();
  private Block current = new Block();

  private FlowGraphBuilder() {
    blocks.add(current);
  }

  static FlowGraph build(Stmt.Block body) {
    FlowGraphBuilder builder = new FlowGraphBuilder();
    builder.statement(body);
    builder.fallInto(builder.exit);
    return new FlowGraph(builder.blocks, builder.loops, builder.variables, builder.escaped);
  }

  private void statement(@Nullable Stmt statement) {
    if (statement instanceof Stmt.Evaluate evaluate) {
      evaluate(evaluate.expression());
    } else if (statement instanceof Stmt.Declare declare) {
      declare(declare);
    } else if (statement instanceof Stmt.Block block) {
      block.statements().forEach(this::statement);
    } else if (statement instanceof Stmt.If choice) {
      choose(
          choice.condition(), () -> statement(choice.then()), () -> statement(choice.otherwise()));
    } else if (statement instanceof Stmt.Loop loop) {
      loop(loop);
    } else if (statement instanceof Stmt.Switch selection) {
      select(selection);
    } else if (statement instanceof Stmt.Mark mark) {
      fallInto(blockOf(mark.label()));
      current.label = mark.span();
    } else if (statement instanceof Stmt.Goto jump) {
      jump(blockOf(jump.label()));
    } else if (statement instanceof Stmt.Break) {
      jump(breakTargets.getFirst());
    } else if (statement instanceof Stmt.Continue) {
      jump(continueTargets.getFirst());
    } else if (statement instanceof Stmt.Return returning) {
      leave(returning.value());
    } else if (statement instanceof Stmt.Asm asm) {
      assemble(asm);
    }
  }

  private void declare(Stmt.Declare declare) {
    int variable = numberOf(declare.variable());
    Initializer initializer = declare.initializer();
    if (initializer == null) {
      add(variable, new FlowGraph.Unset(variable));
      return;
    }
    List<Expr> values = Operands.of(initializer);
    values.forEach(this::evaluate);
    add(variable, new FlowGraph.Write(variable, values.size() == 1 ? values.get(0) : null));
  }

  private void choose(Expr condition, Runnable whenTrue, Runnable whenFalse) {
    Block first = new Block();
    Block second = new Block();
    Block end = new Block();
    test(condition, first, second, /* isLoopTest= */ false);
    begin(first);
    whenTrue.run();
    connect(end);
    begin(second);
    whenFalse.run();
    fallInto(end);
  }

  private void loop(Stmt.Loop loop) {
    Block body = new Block();
    Block step = new Block();
    Block test = new Block();
    Block end = new Block();
    connect(loop.testsFirst() ? test : body);
    begin(body);
    breakTargets.push(end);
    continueTargets.push(step);
    statement(loop.body());

    fallInto(step);
    if (loop.step() != null) {
      evaluate(loop.step());
    }
    fallInto(test);
    if (loop.condition() == null) {
      connect(body);
    } else {
      test(loop.condition(), body, end, /* isLoopTest= */ true);
      loops.add(new FlowGraph.Loop(loop.condition(), body, test));
    }
    breakTargets.pop();
    continueTargets.pop();
    begin(end);
  }

  private void select(Stmt.Switch selection) {
    evaluate(selection.value());
    Block end = new Block();
    Block otherwise = selection.defaultLabel() == null ? end : blockOf(selection.defaultLabel());
    BigInteger known = ConstantEvaluator.exactInteger(selection.value()).orElse(null);
    for (Stmt.Case option : selection.cases()) {
      if (known == null) {
        connect(blockOf(option.label()));
      } else if (option.first().compareTo(known) <= 0 && known.compareTo(option.last()) <= 0) {
        otherwise = blockOf(option.label());
      }
    }
    current.branch = known == null ? new FlowGraph.Branch(selection.value(), false) : null;
    jump(otherwise);
    breakTargets.push(end);
    statement(selection.body());
    breakTargets.pop();
    fallInto(end);
  }

  private void leave(@Nullable Expr result) {
    if (result != null) {
      evaluate(result);
      current.steps.add(new FlowGraph.Result(result));
    }
    jump(exit);
  }

  private void assemble(Stmt.Asm asm) {
    asm.inputs().forEach(input -> evaluate(input.value()));
    for (Stmt.AsmOutput output : asm.outputs()) {
      evaluate(output.target());
      write(output.target(), null);
    }
  }

  /** Ends the current block with a test, in which each operand of {@code &&} is a branch. */
  private void test(Expr condition, Block whenTrue, Block whenFalse, boolean isLoopTest) {
    Expr bare = condition instanceof Expr.Convert truth ? truth.operand() : condition;
    if (bare instanceof Expr.Logical logical) {
      Block second = new Block();
      boolean isAnd = logical.isAnd();
      test(logical.left(), isAnd ? second : whenTrue, isAnd ? whenFalse : second, isLoopTest);
      begin(second);
      test(logical.right(), whenTrue, whenFalse, isLoopTest);
      return;
    }
    if (bare instanceof Expr.Compare negation
        && negation.operator() == BinaryOperator.EQUAL
        && negation.left() instanceof Expr.Logical negated
        && ConstantEvaluator.isKnownToBe(false, negation.right())) {
      test(negated, whenFalse, whenTrue, isLoopTest);
      return;
    }
    Constant known = ConstantEvaluator.evaluate(condition);
    if (known != null) {
      connect(known.isTrue() ? whenTrue : whenFalse);
      return;
    }
    evaluate(condition);
    current.branch = new FlowGraph.Branch(condition, isLoopTest);
    connect(whenTrue);
    connect(whenFalse);
  }

  private void evaluate(Operand operand) {
    if (operand instanceof Expr.Logical logical) {
      choose(logical, () -> {}, () -> {});
    } else if (operand instanceof Expr.Conditional choice) {
      choose(
          choice.condition(),
          () -> evaluate(choice.whenTrue()),
          () -> evaluate(choice.whenFalse()));
    } else if (operand instanceof Expr.Sequence sequence) {
      sequence.before().forEach(this::statement);
      evaluate(sequence.result());
    } else if (!isExcuse(operand)) {
      for (Operand part : Operands.of(operand)) {
        evaluate(part);
      }
      if (operand instanceof Expr value) {
        perform(value);
      }
    }
  }

  /** Whether an operand is {@code (void) x}, which says that the program does not need x. */
  private static boolean isExcuse(Operand operand) {
    return operand instanceof Expr.Convert convert
        && convert.conversion() == Expr.Conversion.TO_VOID
        && convert.operand() instanceof Expr.Load load
        && load.place() instanceof Place.Variable;
  }

  /** Adds what an operation does once its operands are evaluated. */
  private void perform(Expr operation) {
    if (operation instanceof Expr.Load load) {
      read(load.place());
    } else if (operation instanceof Expr.Assign assign) {
      write(assign.target(), assign.value());
    } else if (operation instanceof Expr.Update update) {
      read(update.target());
      write(update.target(), update);
    } else if (operation instanceof Expr.AddressOf address && numberOf(address.place()) >= 0) {
      escaped.set(numberOf(address.place()));
      write(address.place(), null);
    } else if (Flow.neverReturns(operation)) {
      begin(new Block());
    } else if (operation instanceof Expr.Call call) {
      current.steps.add(new FlowGraph.Call(call));
    }
  }

  private void read(Place place) {
    int variable = numberOf(place);
    add(variable, new FlowGraph.Read(variable, place.span()));
  }

  private void write(Place place, @Nullable Expr value) {
    int variable = numberOf(place);
    add(variable, new FlowGraph.Write(variable, place instanceof Place.Variable ? value : null));
  }

  private void add(int variable, FlowGraph.Step step) {
    if (variable >= 0) {
      current.steps.add(step);
    }
  }

  /** The number of the variable that a place is or is lanes of; negative if none is followed. */
  private int numberOf(Place place) {
    VariableSymbol variable = AccessChecker.rootVariable(place);
    return variable == null ? -1 : numberOf(variable);
  }

  private int numberOf(VariableSymbol variable) {
    Type type = variable.type().type();
    if (!variable.isAutomatic() || type.isAggregate() || type.isOpaque()) {
      return -1;
    }
    variables.putIfAbsent(variable, variables.size());
    return variables.get(variable);
  }

  private Block blockOf(Label label) {
    return labels.computeIfAbsent(label, unused -> new Block());
  }

  private void jump(Block target) {
    connect(target);
    begin(new Block());
  }

  private void fallInto(Block next) {
    connect(next);
    begin(next);
  }

  private void connect(Block successor) {
    current.successors.add(successor);
    successor.predecessors.add(current);
  }

  private void begin(Block block) {
    block.index = blocks.size();
    blocks.add(block);
    current = block;
  }
}
