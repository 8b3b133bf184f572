package org.cljptx.internal.frontend.codegen;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.typed.Label;
import org.cljptx.internal.frontend.typed.Stmt;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** The jump at the head of a {@code switch}: a table of values, then a test of each wide range. */
final class SwitchDispatch {
  private static final BigInteger WIDEST_LISTED_RANGE = BigInteger.valueOf(64);

  private final FunctionContext context;
  private final Stmt.Switch statement;

  SwitchDispatch(FunctionContext context, Stmt.Switch statement) {
    this.context = context;
    this.statement = statement;
  }

  /** Jumps to the matching case, or else to the default or to {@code end}. */
  void emit(BasicBlock end) {
    Flow flow = context.flow;
    Value value = context.expressions.value(statement.value());
    Label defaultLabel = statement.defaultLabel();
    BasicBlock otherwise = defaultLabel == null ? end : flow.blockOf(defaultLabel);
    List<Stmt.Case> listed = new ArrayList<>();
    List<Stmt.Case> wide = new ArrayList<>();
    for (Stmt.Case range : statement.cases()) {
      boolean isWide = extent(range).compareTo(WIDEST_LISTED_RANGE) >= 0;
      (isWide ? wide : listed).add(range);
    }
    BasicBlock unlisted = wide.isEmpty() ? otherwise : flow.newBlock("switch.ranges");
    emitTable(value, listed, unlisted);
    if (!wide.isEmpty()) {
      flow.enter(unlisted);
      for (Stmt.Case range : wide) {
        emitTest(value, range);
      }
      flow.jump(otherwise);
    }
  }

  private void emitTable(Value value, List<Stmt.Case> cases, BasicBlock otherwise) {
    IrType type = value.type();
    Instruction table = context.builder.switchOn(value, otherwise);
    for (Stmt.Case range : cases) {
      BasicBlock target = context.flow.blockOf(range.label());
      for (long i = 0; i <= extent(range).longValue(); i++) {
        table.addCase(
            context.constants.integer(type, range.first().add(BigInteger.valueOf(i))), target);
      }
    }
    context.flow.terminated();
  }

  private void emitTest(Value value, Stmt.Case range) {
    IrType type = value.type();
    Value first = context.constants.integer(type, range.first());
    Value distance = context.builder.binary(Opcode.SUB, value, first);
    Value extent = context.constants.integer(type, extent(range));
    Value isInside = context.builder.compare(IntPredicate.ULE, distance, extent);
    BasicBlock outside = context.flow.newBlock("switch.ranges");
    context.flow.branch(isInside, context.flow.blockOf(range.label()), outside);
    context.flow.enter(outside);
  }

  private static BigInteger extent(Stmt.Case range) {
    return range.last().subtract(range.first());
  }
}
