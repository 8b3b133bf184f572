package org.cljptx.internal.backend.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * An integer or address whose value in iteration k of a loop is {@code start + k * step}, where
 * both are invariant. {@code i * n + j} is one: the induction variable {@code i}, then a
 * multiplication, then an addition.
 *
 * @param operations lead from the variable to the value. Each has just one operand that varies
 */
public record Affine(Induction induction, List<Instruction> operations) {
  public static Optional<Affine> of(Loop loop, Value value) {
    List<Instruction> operations = new ArrayList<>();
    Value inner = value;
    while (loop.defines(inner)
        && inner instanceof Instruction operation
        && isLinear(operation, loop)) {
      operations.add(0, operation);
      inner = loop.varyingOperands(operation).get(0);
    }
    return Induction.of(loop, inner).map(variable -> new Affine(variable, List.copyOf(operations)));
  }

  private static boolean isLinear(Instruction operation, Loop loop) {
    boolean isLinearInOne =
        switch (operation.opcode()) {
          case ADD, SUB, MUL -> true;
          case OR -> operation.isDisjoint();
          case SHL -> operation.operand(1).isConstant();
          case GET_ELEMENT_PTR -> loop.defines(operation.operand(0));
          default -> false;
        };
    return isLinearInOne && loop.varyingOperands(operation).size() == 1;
  }

  /** Whether it is a variable that counts by one, plus any invariants. */
  public boolean countsUp() {
    return induction.increment().opcode() == Opcode.ADD
        && induction.constantStep().orElse(0) == 1
        && operations.stream()
            .allMatch(op -> op.opcode() == Opcode.ADD || op.opcode() == Opcode.OR);
  }

  public boolean hasConstantStep() {
    return induction.increment().operandCount() == 2
        && induction.amount().isConstant()
        && operations.stream()
            .allMatch(op -> op.opcode() != Opcode.MUL || invariant(op).isConstant());
  }

  /**
   * Whether it is an integer whose overflow would be undefined at every step. Only then does the
   * form hold in a wider type too.
   */
  public boolean cannotWrap() {
    return isExact(induction.increment()) && operations.stream().allMatch(Affine::isExact);
  }

  private static boolean isExact(Instruction operation) {
    return switch (operation.opcode()) {
      case ADD, SUB, MUL, SHL -> operation.hasNoSignedWrap();
      case OR -> operation.isDisjoint();
      default -> false;
    };
  }

  /** Builds the start of a value that {@link #cannotWrap}, sign-extended to a type. */
  public Value buildStart(IrBuilder builder, IrType type) {
    return start(
        operations.isEmpty() ? induction.variable() : operations.get(operations.size() - 1),
        builder,
        type);
  }

  private Value start(Value value, IrBuilder builder, IrType type) {
    Loop loop = induction.loop();
    if (value.equals(induction.variable())) {
      return start(loop.initialValue(induction.variable()), builder, type);
    }
    return loop.defines(value)
        ? builder.binary(
            // The bits need not be disjoint in an iteration that does not use the value.
            value.opcode() == Opcode.OR ? Opcode.ADD : value.opcode(),
            start(value.operand(0), builder, type),
            start(value.operand(1), builder, type))
        : builder.resizeInteger(value, type, true);
  }

  /** Builds the step of a value that {@link #cannotWrap}, sign-extended to a type. */
  public Value buildStep(IrBuilder builder, IrType type) {
    Value step = builder.resizeInteger(induction.amount(), type, true);
    if (induction.increment().opcode() == Opcode.SUB) {
      step = negate(step, builder);
    }
    for (Instruction operation : operations) {
      Opcode opcode = operation.opcode();
      if (opcode == Opcode.MUL || opcode == Opcode.SHL) {
        Value factor = builder.resizeInteger(invariant(operation), type, true);
        boolean isUnit = opcode == Opcode.MUL && step.asInteger().orElse(0) == 1;
        step = isUnit ? factor : builder.binary(opcode, step, factor);
      } else if (opcode == Opcode.SUB && induction.loop().defines(operation.operand(1))) {
        step = negate(step, builder);
      }
    }
    return step;
  }

  private static Value negate(Value value, IrBuilder builder) {
    return builder.binary(Opcode.SUB, builder.context().constants().zero(value.type()), value);
  }

  private Value invariant(Instruction operation) {
    return operation.operand(induction.loop().defines(operation.operand(0)) ? 1 : 0);
  }
}
