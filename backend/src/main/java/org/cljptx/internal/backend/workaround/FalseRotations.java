package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import org.cljptx.internal.backend.pass.PtxFunctionPass;
import org.cljptx.internal.backend.ptx.Operand;
import org.cljptx.internal.backend.ptx.PtxFunction;
import org.cljptx.internal.backend.ptx.PtxInstruction;

/**
 * Multiplies in place of the left shift in {@code (x << n) + (x >> 64 - n)}. ptxas 13 takes that
 * for a rotation even if the right shift is signed or one term is subtracted.
 */
@Workaround(
    pass = "false-rotations",
    tool = PTXAS_13,
    symptom = WRONG_CODE,
    reproducers = "exec/optimizer/near-idioms.cl")
public final class FalseRotations implements PtxFunctionPass {

  @Override
  public void run(PtxFunction function) {
    function.rewrite(
        left ->
            left.name().equals("shl.b64") && hasComplement(left, function)
                ? left.expand("mul.lo.s64 \t$0, $1, 1 << $2;")
                : null);
  }

  private static boolean hasComplement(PtxInstruction left, PtxFunction function) {
    if (!(left.operand(2) instanceof Operand.Constant amount)
        || !left.operand(0).isRegister("b64")) {
      return false;
    }
    String complement = Long.toString(Long.SIZE - Long.parseLong(amount.text()));
    for (PtxInstruction right : function.defUse().usesOf(left.operand(1))) {
      if (right.opcode().equals("shr")
          && right.operand(0).isRegister("b64")
          && right.operand(2).is(complement)) {
        return true;
      }
    }
    return false;
  }
}
