package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import org.cljptx.internal.backend.pass.PtxFunctionPass;
import org.cljptx.internal.backend.ptx.PtxFunction;
import org.cljptx.internal.backend.ptx.PtxInstruction;
import org.jspecify.annotations.Nullable;

/**
 * Changes the sign of a half as a bit. ptxas 13 turns {@code neg} and {@code abs} into marks on an
 * operand, and may lose them where halves are packed, before or after.
 */
@Workaround(
    pass = "half-signs",
    tool = PTXAS_13,
    symptom = WRONG_CODE,
    reproducers = "lit/link/half-signs.cl")
public final class HalfSigns implements PtxFunctionPass {

  @Override
  public void run(PtxFunction function) {
    function.rewrite(HalfSigns::onBits);
  }

  private static @Nullable String onBits(PtxInstruction instruction) {
    return switch (instruction.name()) {
      case "neg.f16", "neg.ftz.f16" -> instruction.expand("xor.b16 \t$0, $1, 0x8000;");
      case "abs.f16", "abs.ftz.f16" -> instruction.expand("and.b16 \t$0, $1, 0x7fff;");
      case "neg.f16x2", "neg.ftz.f16x2" -> instruction.expand("xor.b32 \t$0, $1, 0x80008000;");
      case "abs.f16x2", "abs.ftz.f16x2" -> instruction.expand("and.b32 \t$0, $1, 0x7fff7fff;");
      default -> null;
    };
  }
}
