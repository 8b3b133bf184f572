package org.cljptx.internal.backend.workaround;

import static java.util.Objects.requireNonNull;
import static org.cljptx.internal.backend.workaround.Disguises.Kind.FIXED;
import static org.cljptx.internal.backend.workaround.Disguises.Kind.LOOSE;
import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.link.ir.Lanes;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * Keeps LLVM 20 from the floating-point folds that get a sign wrong, in each stage of compilation.
 */
@Workaround(
    pass = "faulty-folds",
    tool = LLVM_20,
    symptom = WRONG_CODE,
    reproducers = {"exec/optimizer/chosen-zeros.cl", "exec/optimizer/near-idioms.cl"})
public final class FaultyFolds {
  private static final Set<IrType.Kind> IN_REGISTERS =
      Set.of(IrType.Kind.HALF, IrType.Kind.FLOAT, IrType.Kind.DOUBLE);

  private final IrModule module;
  private final IrBuilder builder;
  private final Disguises disguises;

  /** The rows of the table. All but the last share what the first found in the module. */
  public static final class Stages {
    private @Nullable FaultyFolds folds;

    public ModulePass inlining() {
      return (module, context) -> {
        folds = new FaultyFolds(module);
        folds.preventWhileInlining();
      };
    }

    public ModulePass simplification() {
      return (module, context) -> requireNonNull(folds).preventWhereLikely();
    }

    public ModulePass lifting() {
      return (module, context) -> {
        requireNonNull(folds).lift();
        folds.preventInCleanUp();
      };
    }

    public ModulePass codeGeneration() {
      return (module, context) -> new FaultyFolds(module).preventInCleanUp();
    }
  }

  public FaultyFolds(IrModule module) {
    this.module = module;
    this.builder = module.context().newBuilder();
    this.disguises = new Disguises(module);
  }

  /** Enough for any pipeline, at the cost of all that LLVM could learn from comparisons. */
  public void preventEverywhere() {
    for (IrFunction function : module.definedFunctions()) {
      for (Instruction user : function.instructions()) {
        if (user.opcode() == Opcode.FCMP) {
          user.operands().forEach(operand -> disguises.apply(operand, user, FIXED));
        }
      }
    }
    disguiseOperandsOfExtremes(operand -> true, FIXED);
    disguiseOperandsOfExtremes(operand -> true, LOOSE);
  }

  /** Enough for the passes that tidy up after inlining, which combine no instructions. */
  public void preventWhileInlining() {
    disguiseOperandsOfExtremes(SignedNans::mayGetSign, LOOSE);
  }

  /** For inlined code with its variables in registers, which shows where disguises are needed. */
  private void preventWhereLikely() {
    disguises.removeAll();
    for (IrFunction function : module.definedFunctions()) {
      ChosenConversions.disguise(function, builder, disguises);
      function.instructions().forEach(this::disguiseRepeatedBound);
    }
    // On its own, a loose disguise would sink into the choice and vanish from the NaN.
    disguiseOperandsOfExtremes(SignedNans::choosesConstantNan, FIXED);
    disguiseOperandsOfExtremes(SignedNans::mayGetSign, LOOSE);
  }

  /** Must follow the last {@code instcombine}. */
  public void lift() {
    disguises.removeAll();
    module.definedFunctions().forEach(function -> RoundTrips.shorten(function, builder));
  }

  /**
   * Enough for passes that simplify instructions but combine none, such as those of the GPU's back
   * end, which cannot compile a loose disguise.
   */
  public void preventInCleanUp() {
    for (Call extreme : SignedNans.extremes(module)) {
      for (int i = 0; i < extreme.arguments().size(); i++) {
        Value operand = extreme.operand(i);
        if (SignedNans.hasSign(operand) && !SignedNans.isBoundedByZero(extreme)) {
          builder.positionBefore(extreme);
          extreme.setOperand(
              i, Lanes.map(builder, operand.type(), List.of(operand), lane -> move(lane.get(0))));
        }
      }
    }
  }

  /** A copy that LLVM cannot see through, and that ptxas removes. */
  private Value move(Value value) {
    return IN_REGISTERS.contains(value.type().kind())
        ? PseudoOp.OPAQUE_COPY.apply(module, builder, value)
        : value;
  }

  private void disguiseOperandsOfExtremes(Predicate<Value> suspect, Disguises.Kind kind) {
    for (Call extreme : SignedNans.extremes(module)) {
      extreme.arguments().stream()
          .filter(suspect)
          .forEach(operand -> disguises.apply(operand, extreme, kind));
    }
  }

  /** LLVM drops the second of two choices of zero as a bound, though it may change a -0. */
  private void disguiseRepeatedBound(Instruction choice) {
    if (choosesZero(choice)) {
      choice.operands().stream()
          .filter(FaultyFolds::choosesZero)
          .forEach(inner -> disguises.apply(inner, choice, FIXED));
    }
  }

  private static boolean choosesZero(Value value) {
    return value.opcode() == Opcode.SELECT
        && value.type().scalar().isFloatingPoint()
        && (value.operand(1).isZero() || value.operand(2).isZero());
  }
}
