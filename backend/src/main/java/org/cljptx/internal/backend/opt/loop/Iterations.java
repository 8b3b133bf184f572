package org.cljptx.internal.backend.opt.loop;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.cljptx.internal.backend.analysis.Induction;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Copies what a loop computes, for chosen iterations, at a builder's position. It copies no branch,
 * and so takes no value that depends on one within the loop.
 */
final class Iterations {
  private record Key(int iteration, Value value) {}

  private final Loop loop;
  private final IrBuilder builder;
  private final Function<Phi, Value> first;
  private final UnaryOperator<Value> outside;
  private final Map<Key, Value> copies = new HashMap<>();

  /** {@code first} gives the value of each loop variable in iteration 0. */
  Iterations(Loop loop, IrBuilder builder, Function<Phi, Value> first) {
    this(loop, builder, first, UnaryOperator.identity());
  }

  private Iterations(
      Loop loop, IrBuilder builder, Function<Phi, Value> first, UnaryOperator<Value> outside) {
    this.loop = loop;
    this.builder = builder;
    this.first = first;
    this.outside = outside;
  }

  /** Those of an inner loop, as it runs in one of this loop's iterations. */
  Iterations within(int iteration, Loop inner) {
    return new Iterations(
        inner,
        builder,
        variable -> in(iteration, inner.initialValue(variable)),
        value -> in(iteration, value));
  }

  /** Whether a value follows from arithmetic alone, and so is known for later iterations. */
  static boolean isPredictable(Loop loop, Value value) {
    return isPredictable(loop, value, new HashSet<>());
  }

  /** The same; {@code slice} collects that arithmetic. */
  static boolean isPredictable(Loop loop, Value value, Set<Value> slice) {
    if (!loop.defines(value) || !slice.add(value)) {
      return true;
    }
    if (value instanceof Phi variable) {
      return variable.block().equals(loop.header())
          && isPredictable(loop, loop.nextValue(variable), slice);
    }
    return Effects.isIndexArithmetic((Instruction) value)
        && value.operands().stream().allMatch(operand -> isPredictable(loop, operand, slice));
  }

  void define(int iteration, Value original, Value copy) {
    copies.put(new Key(iteration, original), copy);
  }

  /** Computes the integer counters of a far iteration in one step, not through those before it. */
  void leapTo(int iteration) {
    for (Phi variable : loop.variables()) {
      Induction.of(loop, variable)
          .filter(counter -> counter.increment().opcode() == Opcode.ADD)
          .filter(counter -> !variable.type().isVector())
          .ifPresent(
              counter -> {
                Value count = builder.context().constants().integer(variable.type(), iteration);
                Value span = builder.binary(Opcode.MUL, counter.amount(), count);
                define(iteration, variable, builder.binary(Opcode.ADD, in(0, variable), span));
              });
    }
  }

  /** Copies some instructions for each of the first iterations in turn, unless that is done. */
  void copy(List<Instruction> instructions, int count) {
    for (int iteration = 0; iteration < count; iteration++) {
      for (Instruction instruction : instructions) {
        in(iteration, instruction);
      }
    }
  }

  /** A value as of some iteration, copied on first demand. */
  Value in(int iteration, Value value) {
    Value copy = loop.defines(value) ? copies.get(new Key(iteration, value)) : outside.apply(value);
    if (copy != null) {
      return copy;
    }
    if (value instanceof Phi variable) {
      return iteration == 0 ? first.apply(variable) : in(iteration - 1, loop.nextValue(variable));
    }
    List<Value> operands =
        value.operands().stream().map(operand -> in(iteration, operand)).toList();
    Instruction instruction = builder.copy((Instruction) value);
    for (int i = 0; i < operands.size(); i++) {
      instruction.setOperand(i, operands.get(i));
    }
    // A scope that is declared inside the loop holds for one iteration only.
    instruction.setMetadata("alias.scope", null);
    instruction.setMetadata("noalias", null);
    define(iteration, value, instruction);
    return instruction;
  }
}
