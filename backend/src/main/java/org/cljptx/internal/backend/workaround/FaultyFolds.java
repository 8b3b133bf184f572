package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Covers.Kind.FIXED;
import static org.cljptx.internal.backend.workaround.Covers.Kind.LOOSE;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.cljptx.internal.link.ir.Lanes;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Keeps LLVM 20 from the folds of reals that get a sign wrong, in each stage of compilation. */
public final class FaultyFolds {
  private static final Map<IrType.Kind, String> REGISTERS =
      Map.of(IrType.Kind.HALF, "h", IrType.Kind.FLOAT, "f", IrType.Kind.DOUBLE, "d");

  private final IrModule module;
  private final IrBuilder builder;
  private final Covers covers;

  public FaultyFolds(IrModule module) {
    this.module = module;
    this.builder = module.context().newBuilder();
    this.covers = new Covers(module);
  }

  /** Enough for any pipeline, at the cost of all that LLVM could learn from comparisons. */
  public void preventEverywhere() {
    for (IrFunction function : module.definedFunctions()) {
      for (Instruction user : function.instructions()) {
        if (user.opcode() == Opcode.FCMP) {
          user.operands().forEach(operand -> covers.cover(operand, user, FIXED));
        }
      }
    }
    coverOperandsOfExtremes(operand -> true, FIXED);
    coverOperandsOfExtremes(operand -> true, LOOSE);
  }

  /** Enough for the passes that tidy up after inlining, which combine no instructions. */
  public void preventWhileInlining() {
    coverOperandsOfExtremes(SignedNans::mayGetSign, LOOSE);
  }

  /** For inlined code with its variables in registers, which shows where covers are needed. */
  public void preventWhereLikely() {
    covers.removeAll();
    for (IrFunction function : module.definedFunctions()) {
      ChosenConversions.cover(function, builder, covers);
      function.instructions().forEach(this::coverRepeatedBound);
    }
    // On its own, a loose cover would sink into the choice and vanish from the NaN.
    coverOperandsOfExtremes(SignedNans::choosesConstantNan, FIXED);
    coverOperandsOfExtremes(SignedNans::mayGetSign, LOOSE);
  }

  /** Must follow the last {@code instcombine}. */
  public void lift() {
    covers.removeAll();
    module.definedFunctions().forEach(function -> RoundTrips.shorten(function, builder));
  }

  /** The GPU's back end simplifies instructions too, and cannot compile a loose cover. */
  public void preventInBackEnd() {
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
  private Value move(Value real) {
    IrType type = real.type();
    String register = REGISTERS.get(type.kind());
    if (register == null) {
      return real;
    }
    IrType signature = module.context().types().function(type, List.of(type));
    String text = "mov.b" + module.dataLayout().sizeOf(type) * Byte.SIZE + " $0, $1;";
    Value code =
        module
            .context()
            .constants()
            .inlineAsm(signature, text, "=" + register + "," + register, /* sideEffects= */ false);
    return builder.call(signature, code, List.of(real));
  }

  private void coverOperandsOfExtremes(Predicate<Value> suspect, Covers.Kind kind) {
    for (Call extreme : SignedNans.extremes(module)) {
      extreme.arguments().stream()
          .filter(suspect)
          .forEach(operand -> covers.cover(operand, extreme, kind));
    }
  }

  /** LLVM drops the second of two choices of zero as a bound, though it may change a -0. */
  private void coverRepeatedBound(Instruction choice) {
    if (choosesZero(choice)) {
      choice.operands().stream()
          .filter(FaultyFolds::choosesZero)
          .forEach(inner -> covers.cover(inner, choice, FIXED));
    }
  }

  private static boolean choosesZero(Value value) {
    return value.opcode() == Opcode.SELECT
        && value.type().scalar().isReal()
        && (value.operand(1).isZero() || value.operand(2).isZero());
  }
}
