package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import java.util.List;
import org.cljptx.internal.backend.pass.PtxFunctionPass;
import org.cljptx.internal.backend.ptx.Operand;
import org.cljptx.internal.backend.ptx.PtxFunction;
import org.cljptx.internal.backend.ptx.PtxInstruction;
import org.cljptx.internal.backend.ptx.Register;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the instructions about which ptxas 13 assumes too much. It bounds each value, and folds
 * what the bounds decide, but forgets the least integer, NaNs and negative zeros.
 */
@Workaround(
    pass = "assumed-ranges",
    tool = PTXAS_13,
    symptom = WRONG_CODE,
    reproducers = "exec/language/extreme-values.cl")
public final class AssumedRanges implements PtxFunctionPass {
  private static final String NEGATIVE_ZERO = "0f80000000";
  private static final String ONE = "0f3F800000";
  private static final String MINUS_ONE = "0fBF800000";

  @Override
  public void run(PtxFunction function) {
    function.rewrite(instruction -> replacement(instruction, function));
  }

  private static @Nullable String replacement(PtxInstruction instruction, PtxFunction function) {
    return switch (instruction.name()) {
      // The magnitude of the least integer is negative. NarrowIntegers' temporaries never hold it.
      case "abs.s32" ->
          instruction.operand(0) instanceof Register result && result.isTemporary()
              ? null
              : instruction.expand("sad.s32 \t$0, $1, 0, 0;");
      case "abs.s64" ->
          instruction.expand(
              "{ .reg .b64 %negated; .reg .pred %negative; neg.s64 %negated, $1;"
                  + " setp.lt.s64 %negative, $1, 0; selp.b64 $0, %negated, $1, %negative; }");
      // A sine, a power of two or a magnitude may be a NaN, and so outside any bounds.
      case "setp.gt.f32", "setp.gt.ftz.f32" -> byComplement(instruction, "leu");
      case "setp.ge.f32", "setp.ge.ftz.f32" -> byComplement(instruction, "ltu");
      case "setp.lt.f32", "setp.lt.ftz.f32" -> byComplement(instruction, "geu");
      case "setp.le.f32", "setp.le.ftz.f32" -> byComplement(instruction, "gtu");
      // A choice between one and a negative zero is not a converted truth value.
      case "selp.f32" ->
          mayChooseNegativeZero(instruction, function) ? instruction.renamed("selp.b32") : null;
      default -> null;
    };
  }

  /** ptxas may find out what a register holds: one whose sign was flipped, or any beside a one. */
  private static boolean mayChooseNegativeZero(PtxInstruction choice, PtxFunction function) {
    List<Operand> arms = List.of(choice.operand(1), choice.operand(2));
    boolean hasUnit = arms.stream().anyMatch(arm -> arm.is(ONE) || arm.is(MINUS_ONE));
    return arms.stream()
        .anyMatch(
            arm ->
                arm.is(NEGATIVE_ZERO)
                    || (arm instanceof Register && (hasUnit || isFlipped(arm, function))));
  }

  private static boolean isFlipped(Operand register, PtxFunction function) {
    return function.defUse().definitionsOf(register).stream()
        .anyMatch(definition -> definition.name().equals("xor.b32"));
  }

  /** ptxas folds only ordered comparisons with a constant, and turns this back into one later. */
  private static @Nullable String byComplement(PtxInstruction comparison, String unordered) {
    if (comparison.operand(1) instanceof Register && comparison.operand(2) instanceof Register) {
      return null;
    }
    String flush = comparison.mnemonic().has("ftz") ? ".ftz" : "";
    return comparison.renamed("setp." + unordered + flush + ".f32")
        + comparison.expand("\n\tnot.pred \t$0, $0;");
  }
}
