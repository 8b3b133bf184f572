package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.backend.pass.PtxFunctionPass;
import org.cljptx.internal.backend.ptx.Mnemonic;
import org.cljptx.internal.backend.ptx.Operand;
import org.cljptx.internal.backend.ptx.PtxFunction;
import org.cljptx.internal.backend.ptx.PtxInstruction;
import org.jspecify.annotations.Nullable;

/**
 * Loads and stores vectors of 16-bit values as 32-bit words. The moves that such an access implies
 * then stand in the text, where {@link PackedHalves} decides on them.
 */
@Workaround(
    pass = "vectors-of-halves",
    tool = PTXAS_13,
    symptom = WRONG_CODE,
    reproducers = "lit/link/packed-halves.cl")
public final class VectorsOfHalves implements PtxFunctionPass {
  // In the templates, $0 is the address, and the halves follow.
  private static final String LOAD_TWO =
      "{ .reg .b32 %pair0; ACCESS.u32 %pair0, $0;\n\tmov.b32 {$1, $2}, %pair0; }";
  private static final String LOAD_FOUR =
      "{ .reg .b32 %pair<2>; ACCESS.v2.u32 {%pair0, %pair1}, $0;"
          + "\n\tmov.b32 {$1, $2}, %pair0;\n\tmov.b32 {$3, $4}, %pair1; }";
  private static final String STORE_TWO =
      "{ .reg .b32 %pair0;\n\tmov.b32 %pair0, {$1, $2};\n\tACCESS.u32 $0, %pair0; }";
  private static final String STORE_FOUR =
      "{ .reg .b32 %pair<2>;\n\tmov.b32 %pair0, {$1, $2};\n\tmov.b32 %pair1, {$3, $4};"
          + "\n\tACCESS.v2.u32 $0, {%pair0, %pair1}; }";

  @Override
  public void run(PtxFunction function) {
    function.rewrite(VectorsOfHalves::inWords);
  }

  private static @Nullable String inWords(PtxInstruction access) {
    Mnemonic mnemonic = access.mnemonic();
    if (!mnemonic.type().equals("u16") && !mnemonic.type().equals("b16")) {
      return null;
    }
    if (access.opcode().equals("st")) {
      return split(access, access.operand(0), access.operand(1), STORE_TWO, STORE_FOUR);
    }
    // Only these two spaces are loaded straight into uniform registers.
    return access.opcode().equals("ld") && (mnemonic.has("const") || mnemonic.has("param"))
        ? split(access, access.operand(1), access.operand(0), LOAD_TWO, LOAD_FOUR)
        : null;
  }

  private static @Nullable String split(
      PtxInstruction access, Operand address, Operand vector, String forTwo, String forFour) {
    List<Operand> halves = vector.elements();
    if (halves.isEmpty() || !halves.stream().allMatch(HalfMove::isHalf)) {
      return null;
    }
    String scalar = access.name().substring(0, access.name().lastIndexOf(".v" + halves.size()));
    List<Operand> operands = new ArrayList<>(halves);
    operands.add(0, address);
    return PtxInstruction.expand(
        (halves.size() == 2 ? forTwo : forFour).replace("ACCESS", scalar), operands);
  }
}
