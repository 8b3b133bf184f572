package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.backend.lower.PseudoOpLowering;
import org.cljptx.internal.backend.pass.PtxFunctionPass;
import org.cljptx.internal.backend.ptx.DefUse;
import org.cljptx.internal.backend.ptx.Operand;
import org.cljptx.internal.backend.ptx.PtxFunction;
import org.cljptx.internal.backend.ptx.PtxInstruction;

/**
 * Hides the constant of a 64-bit product or shift where constant factors multiply up. ptxas 13 sees
 * chains of these and of sums as {@code a * x + b}, but keeps {@code a} in 32 bits. So it takes
 * {@code 0x100000003 * x} for {@code 3 * x}, if it has computed that already.
 */
@Workaround(
    pass = "wrapped-factors",
    tool = PTXAS_13,
    symptom = WRONG_CODE,
    reproducers = "exec/optimizer/wrapped-factors.cl")
public final class WrappedFactors implements PtxFunctionPass {
  /** It leaves room for the sums that follow. */
  private static final double LARGEST_FACTOR = 1 << 28;

  private static final Set<String> SUMS = Set.of("add.s64", "sub.s64");
  private static final Set<String> COPIES = Set.of("mov.b64", "mov.u64", "neg.s64");

  @Override
  public void run(PtxFunction function) {
    List<PtxInstruction> linear =
        function.instructions().stream().filter(WrappedFactors::isLinear).toList();
    Set<PtxInstruction> hidden = new HashSet<>();
    for (PtxInstruction each : linear) {
      // ptxas may unroll the loop any number of times.
      if (factorOf(each) > 1 && feedsItself(each, function.defUse(), hidden)) {
        hidden.add(each);
      }
    }
    Map<Operand, Double> factors = new HashMap<>();
    function.instructions().stream()
        .filter(each -> crossesCall(each, function))
        .forEach(load -> load.definitions().forEach(value -> factors.put(value, LARGEST_FACTOR)));
    // Some blocks come before those that lead to them.
    for (int round = 0; round < 2; round++) {
      linear.forEach(each -> follow(each, factors, hidden));
    }
    function.rewrite(each -> hidden.contains(each) ? withHiddenConstant(each) : null);
  }

  /** ptxas inlines, so an argument or a result may have any factor that the pass lets through. */
  private static boolean crossesCall(PtxInstruction load, PtxFunction function) {
    return load.name().startsWith("ld.param")
        && (!function.isKernel()
            || load.symbols().stream().anyMatch(symbol -> symbol.name().startsWith("retval")));
  }

  private static boolean isLinear(PtxInstruction instruction) {
    String name = instruction.name();
    return SUMS.contains(name) || COPIES.contains(name) || factorOf(instruction) > 0;
  }

  /** The magnitude of a constant factor that ptxas follows; or 0. */
  private static double factorOf(PtxInstruction instruction) {
    if (instruction.isInline() || !(instruction.operand(2) instanceof Operand.Constant constant)) {
      return 0;
    }
    double factor =
        switch (instruction.name()) {
          case "mul.lo.s64", "mad.lo.s64" -> Math.abs(Double.parseDouble(constant.text()));
          case "shl.b64" -> Math.scalb(1.0, Integer.parseInt(constant.text()));
          default -> 0;
        };
    return factor <= -(double) Integer.MIN_VALUE ? factor : 0;
  }

  private static boolean feedsItself(
      PtxInstruction scaling, DefUse defUse, Set<PtxInstruction> hidden) {
    Set<Operand> reached = new HashSet<>();
    Deque<Operand> pending = new ArrayDeque<>(List.of(scaling.operand(0)));
    while (!pending.isEmpty()) {
      Operand value = pending.remove();
      for (PtxInstruction use :
          reached.add(value) ? defUse.usesOf(value) : List.<PtxInstruction>of()) {
        if (isLinear(use) && (!hidden.contains(use) || use.operand(3).equals(value))) {
          pending.add(use.operand(0));
        }
      }
    }
    return reached.contains(scaling.operand(1));
  }

  /** Bounds the factor of any one value in an instruction's result. */
  private static void follow(
      PtxInstruction instruction, Map<Operand, Double> factors, Set<PtxInstruction> hidden) {
    double first = factorIn(instruction.operand(1), factors);
    double factor = first + factorIn(instruction.operand(2), factors);
    if (factorOf(instruction) > 0) {
      double product = first * factorOf(instruction);
      if (product > LARGEST_FACTOR) {
        hidden.add(instruction);
      }
      factor =
          (hidden.contains(instruction) ? 1 : product) + factorIn(instruction.operand(3), factors);
    }
    factors.merge(instruction.operand(0), factor, Math::max);
  }

  private static double factorIn(Operand operand, Map<Operand, Double> factors) {
    return operand.isRegister("b64") ? Math.max(1, factors.getOrDefault(operand, 1.0)) : 0;
  }

  /** The GPU multiplies and shifts by a register as quickly as by a constant. */
  private static String withHiddenConstant(PtxInstruction scaling) {
    String constant =
        "{ .reg .b32 %hidden; .reg .b64 %factor; "
            + PseudoOpLowering.unknownZero("%hidden")
            + " xor.b32 %hidden, %hidden, $2; ";
    String widening = scaling.operand(2).toString().startsWith("-") ? "s64.s32" : "u64.u32";
    String addend = scaling.opcode().equals("mad") ? ", $3" : "";
    return scaling.expand(
        scaling.opcode().equals("shl")
            ? constant + "shl.b64 $0, $1, %hidden; }"
            : (constant + "cvt." + widening + " %factor, %hidden; ")
                + (scaling.name() + " $0, $1, %factor" + addend + "; }"));
  }
}
