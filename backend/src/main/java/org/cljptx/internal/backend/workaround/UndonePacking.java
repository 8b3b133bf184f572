package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import java.util.LinkedHashSet;
import java.util.Set;
import org.cljptx.internal.backend.pass.PtxFunctionPass;
import org.cljptx.internal.backend.ptx.PtxFunction;
import org.cljptx.internal.backend.ptx.PtxInstruction;
import org.cljptx.internal.backend.ptx.Register;
import org.cljptx.internal.backend.ptx.Variable;
import org.jspecify.annotations.Nullable;

/**
 * Keeps copies of two 16-bit values that are packed, and takes those in place of unpacking. ptxas
 * 13 would look through the pair itself, but late, and even to a register that a selection has
 * since overwritten.
 */
@Workaround(
    pass = "undone-packing",
    tool = PTXAS_13,
    symptom = WRONG_CODE,
    reproducers = "exec/language/half-lanes.cl")
public final class UndonePacking implements PtxFunctionPass {

  @Override
  public void run(PtxFunction function) {
    Set<Register> words = packedOnceAndUnpacked(function);
    if (words.isEmpty()) {
      return;
    }
    for (Variable registers : words.stream().map(Register::declaration).distinct().toList()) {
      String names = registers.name() + registers.extent();
      function.declareAfter(registers, ".reg .b16 \t" + lower(names) + ", " + upper(names) + ";");
    }
    function.rewriteWithInlinePtx(instruction -> bypass(instruction, words));
  }

  private static Set<Register> packedOnceAndUnpacked(PtxFunction function) {
    Set<Register> words = new LinkedHashSet<>();
    for (PtxInstruction instruction : function.instructions()) {
      HalfMove packing = HalfMove.packing(instruction);
      if (packing != null
          && !packing.word().isTemporary()
          && function.defUse().definitionsOf(packing.word()).size() == 1
          && function.defUse().usesOf(packing.word()).stream()
              .anyMatch(use -> HalfMove.unpacking(use) != null)) {
        words.add(packing.word());
      }
    }
    return words;
  }

  private static @Nullable String bypass(PtxInstruction instruction, Set<Register> words) {
    HalfMove packing = HalfMove.packing(instruction);
    HalfMove move = packing != null ? packing : HalfMove.unpacking(instruction);
    if (move == null || !words.contains(move.word())) {
      return null;
    }
    String lower = lower(move.word().toString());
    String upper = upper(move.word().toString());
    return packing != null
        ? instruction + "\n\t" + copies(lower, move.lower(), upper, move.upper())
        : copies(move.lower(), lower, move.upper(), upper);
  }

  private static String copies(Object first, Object ofFirst, Object second, Object ofSecond) {
    return "mov.b16 \t" + first + ", " + ofFirst + "; mov.b16 " + second + ", " + ofSecond + ";";
  }

  private static String lower(String word) {
    return "%lower_" + word.replace("%", "");
  }

  private static String upper(String word) {
    return "%upper_" + word.replace("%", "");
  }
}
