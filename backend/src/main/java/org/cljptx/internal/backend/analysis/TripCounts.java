package org.cljptx.internal.backend.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** Counts the iterations of a loop by running its exit test on constants. */
public final class TripCounts {
  private final Loop loop;

  /** Only folds constants, so it needs no position. */
  private final IrBuilder folder;

  private Map<Value, Value> known = new HashMap<>();

  private TripCounts(Loop loop, IrBuilder folder) {
    this.loop = loop;
    this.folder = folder;
  }

  /**
   * The count, if it is a constant of at most {@code limit}. Other exits may end the loop sooner.
   */
  public static OptionalInt of(Loop loop, int limit, IrBuilder folder) {
    Value test = loop.exitTest();
    return test == null
        ? OptionalInt.empty()
        : until(loop, test, !loop.repeatsWhen(), limit, folder);
  }

  /** The iterations up to the first in which a test has a given outcome. */
  public static OptionalInt until(
      Loop loop, Value test, boolean last, int limit, IrBuilder folder) {
    var counter = new TripCounts(loop, folder);
    List<Phi> variables = loop.variables();
    counter.assign(variables, loop::initialValue);
    for (int trips = 1; trips <= limit; trips++) {
      Value outcome = counter.evaluate(test);
      if (outcome == null) {
        break;
      }
      if (outcome.isZero() != last) {
        return OptionalInt.of(trips);
      }
      counter.assign(variables, loop::nextValue);
    }
    return OptionalInt.empty();
  }

  /** Starts an iteration, and drops the variables that are not constants from further ones. */
  private void assign(List<Phi> variables, Function<Phi, Value> source) {
    Map<Value, Value> next = new HashMap<>();
    for (Phi variable : variables) {
      Value value = evaluate(source.apply(variable));
      if (value != null) {
        next.put(variable, value);
      }
    }
    variables.removeIf(variable -> !next.containsKey(variable));
    known = next;
  }

  private @Nullable Value evaluate(Value value) {
    if (value.asInteger().isPresent()) {
      return value;
    }
    if (!known.containsKey(value) && loop.defines(value)) {
      Value folded = fold((Instruction) value);
      known.put(value, folded == null ? value : folded);
    }
    Value result = known.get(value);
    return result != null && result.asInteger().isPresent() ? result : null;
  }

  private @Nullable Value fold(Instruction instruction) {
    Opcode opcode = instruction.opcode();
    return switch (opcode) {
      case TRUNC, ZEXT, SEXT -> {
        Value operand = evaluate(instruction.operand(0));
        yield operand == null ? null : folder.cast(opcode, operand, instruction.type());
      }
      case ADD, SUB, MUL, SHL, LSHR, ASHR, AND, OR, XOR, SDIV, UDIV, ICMP -> {
        Value left = evaluate(instruction.operand(0));
        Value right = left == null ? null : evaluate(instruction.operand(1));
        if (left == null || right == null) {
          yield null;
        }
        yield opcode == Opcode.ICMP
            ? folder.compare(instruction.intPredicate(), left, right)
            : folder.binary(opcode, left, right);
      }
      default -> null;
    };
  }
}
