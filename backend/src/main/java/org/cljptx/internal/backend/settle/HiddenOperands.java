package org.cljptx.internal.backend.settle;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.ir.Kernels;
import org.cljptx.internal.link.ir.SpecialRegister;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.InlineAsm;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.Intrinsic;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Keeps ptxas from evaluating an approximating instruction, such as {@code rcp.approx}. It would
 * round correctly, which the GPU does not, so the result would depend on how far it unrolls. An
 * operand that it might come to know gets an unknown zero mixed in. So does that of a reciprocal
 * which it might merge with the approximation before, as in {@code 1 / (1 / x)}.
 */
public final class HiddenOperands implements FunctionPass {
  private static final Pattern APPROXIMATING = Pattern.compile("\\.approx|div\\.full");
  private static final Pattern INVERTING = Pattern.compile("(rcp|div)\\.approx");
  private static final Pattern INVERTIBLE = Pattern.compile("(rcp|ex2)\\.approx");

  private final boolean idsAreBounded;

  /**
   * @param idsAreBounded whether ptxas knows the launch well enough to fold work-items' ids
   */
  public HiddenOperands(boolean idsAreBounded) {
    this.idsAreBounded = idsAreBounded;
  }

  @Override
  public boolean run(IrFunction function, PassContext context) {
    List<Call> calls =
        function.instructions().stream()
            .filter(HiddenOperands::approximates)
            .map(Call.class::cast)
            .toList();
    Set<Value> knowable = calls.isEmpty() ? Set.of() : knowable(function);
    boolean changed = false;
    for (Call call : calls) {
      // Of a division, only the reciprocal is approximated.
      int last = call.arguments().size() - 1;
      Value operand = call.operand(last);
      if (operand.isConstant()
          || knowable.contains(operand)
          || (isNamed(INVERTING, call) && mayBeInvertible(operand, new HashSet<>()))) {
        context.builder().positionBefore(call);
        call.setOperand(last, hide(operand, function.module(), context.builder()));
        changed = true;
      }
    }
    return changed;
  }

  /** The same bits, which neither LLVM nor ptxas can know. */
  public static Value hide(Value value, IrModule module, IrBuilder builder) {
    IrType type = value.type();
    int bits = (int) module.dataLayout().storeSizeOf(type.scalar()) * Byte.SIZE;
    IrType lane =
        type.scalar().isInteger() ? type.scalar() : module.context().types().integer(bits);
    // Extended with zeros, it would leave the exponent of a double known.
    Value zero = builder.resizeInteger(PseudoOp.unknownZero(module, builder), lane, true);
    Value mixed =
        builder.binary(
            Opcode.XOR,
            builder.cast(Opcode.BIT_CAST, value, type.withScalar(lane)),
            type.isVector() ? builder.splat(type.vectorLength(), zero) : zero);
    return builder.cast(Opcode.BIT_CAST, mixed, type);
  }

  private static boolean approximates(Instruction instruction) {
    return instruction instanceof Call call
        && !call.arguments().isEmpty()
        && isNamed(APPROXIMATING, call)
        && call.operand(call.arguments().size() - 1).type().scalar().isFloatingPoint();
  }

  private static boolean isNamed(Pattern instruction, Call call) {
    String name =
        call.callee() instanceof InlineAsm ptx ? ptx.text() : Intrinsic.nameCalledBy(call);
    return instruction.matcher(name).find();
  }

  /** Whether along some path it is the result of such an approximation, or its magnitude. */
  private static boolean mayBeInvertible(Value value, Set<Value> seen) {
    boolean passesOn =
        switch (value.opcode()) {
          case PHI, SELECT, FREEZE, EXTRACT_ELEMENT, INSERT_ELEMENT, SHUFFLE_VECTOR -> true;
          default -> LlvmIntrinsic.FABS.isCalledBy(value);
        };
    if (!passesOn) {
      return value instanceof Call call && isNamed(INVERTIBLE, call);
    }
    return seen.add(value)
        && Operation.inputsOf((Instruction) value).stream()
            .anyMatch(input -> mayBeInvertible(input, seen));
  }

  /** The values that are constants along some path. */
  private Set<Value> knowable(IrFunction function) {
    Set<Value> knowable = new HashSet<>();
    if (!Kernels.isKernel(function)) {
      // ptxas inlines.
      knowable.addAll(function.parameters());
    }
    Predicate<Value> isKnown = value -> value.isConstant() || knowable.contains(value);
    Deque<Value> pending = new ArrayDeque<>(function.instructions());
    while (!pending.isEmpty()) {
      Value value = pending.remove();
      if (!knowable.contains(value) && follows((Instruction) value, isKnown)) {
        knowable.add(value);
        pending.addAll(value.users());
      }
    }
    return knowable;
  }

  private boolean follows(Instruction instruction, Predicate<Value> isKnown) {
    List<Value> inputs = Operation.inputsOf(instruction);
    return switch (instruction.opcode()) {
      case PHI -> inputs.stream().anyMatch(input -> !input.isUndefined() && isKnown.test(input));
      case SELECT ->
          isKnown.test(inputs.get(0))
              ? isKnown.test(inputs.get(1)) || isKnown.test(inputs.get(2))
              : isKnown.test(inputs.get(1)) && isKnown.test(inputs.get(2));
      case INSERT_ELEMENT, SHUFFLE_VECTOR ->
          inputs.subList(0, 2).stream().anyMatch(part -> !part.isUndefined() && isKnown.test(part));
      // ptxas keeps private arrays in registers.
      case LOAD ->
          instruction.address().type().isPointer(AddressSpace.PRIVATE)
              || Effects.baseOf(instruction.address()).opcode() == Opcode.ALLOCA;
      case CALL ->
          inputs.isEmpty()
              ? idsAreBounded && SpecialRegister.calledBy(instruction).identifiesLane()
              : inputs.stream().allMatch(isKnown);
      default -> inputs.stream().allMatch(isKnown);
    };
  }
}
