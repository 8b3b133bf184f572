package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import org.cljptx.internal.backend.pass.PtxFunctionPass;
import org.cljptx.internal.backend.ptx.PtxFunction;
import org.cljptx.internal.backend.ptx.PtxInstruction;
import org.cljptx.internal.backend.ptx.Register;
import org.jspecify.annotations.Nullable;

/**
 * Replaces the instructions on 8 and 16 bits that ptxas 13 gets wrong. It holds such values in 32
 * bits, and can lose track of what the upper bits are. The replacements mean the same and cost
 * about as much.
 */
@Workaround(
    pass = "narrow-integers",
    tool = PTXAS_13,
    symptom = WRONG_CODE,
    reproducers = {
      "exec/language/least-short.cl",
      "exec/language/narrow-maximum.cl",
      "exec/language/narrow-arguments.cl"
    })
public final class NarrowIntegers implements PtxFunctionPass {

  @Override
  public void run(PtxFunction function) {
    function.rewrite(NarrowIntegers::extendParameterApart);
    function.rewrite(NarrowIntegers::replacement);
  }

  private static @Nullable String replacement(PtxInstruction instruction) {
    return switch (instruction.name()) {
      // A signed field makes the unsigned conversion or division that it feeds signed.
      case "bfe.s32" ->
          instruction.operand(3).is("8") || instruction.operand(3).is("16")
              ? instruction.expand("bfe.u32 \t$0, $1, $2, $3;\n\tcvt.s32.s$3 \t$0, $0;")
              : null;
      // Negating -32768 gives 32768 once the result is widened or compared. A subtraction turns
      // into a negation if ptxas finds its first operand to be zero.
      case "neg.s16" -> instruction.expand("mul.lo.s16 \t$0, $1, -1;");
      case "sub.s16" -> instruction.expand("mad.lo.s16 \t$0, $2, -1, $1;");
      case "abs.s16" -> in32Bits(instruction, "cvt.s32.s16 %wide, $1; abs.s32 %wide, %wide;");
      // From sm_90 on, a comparison of the result with an operand takes the upper bits along.
      case "min.s16", "max.s16" -> chooseIn32Bits(instruction, "s");
      case "min.u16", "max.u16" -> chooseIn32Bits(instruction, "u");
      // If the byte had been extended before, its sign survives an unsigned widening.
      case "cvt.s16.s8" -> in32Bits(instruction, "cvt.s32.s8 %wide, $1;");
      default -> null;
    };
  }

  /** Computes {@code %wide}, and gives its lower half to the first operand. */
  private static String in32Bits(PtxInstruction instruction, String computation) {
    return instruction.expand("{ .reg .b32 %wide; " + computation + " cvt.u16.u32 $0, %wide; }");
  }

  private static String chooseIn32Bits(PtxInstruction choice, String sign) {
    String widen = "cvt." + sign + "32." + sign + "16";
    return choice.expand(
        "{ .reg .b32 %wide<2>; "
            + (widen + " %wide0, $1; " + widen + " %wide1, $2; ")
            + (choice.opcode() + "." + sign + "32 %wide0, %wide0, %wide1;")
            + " cvt.u16.u32 $0, %wide0; }");
  }

  /** The arguments and results of calls are fields of registers, with the faults of those. */
  private static @Nullable String extendParameterApart(PtxInstruction load) {
    String type = load.mnemonic().type();
    if (!load.name().startsWith("ld.param.") || !(type.equals("s8") || type.equals("s16"))) {
      return null;
    }
    var extensions = new StringBuilder();
    for (Register result : load.definitions()) {
      if (result.isRegister("b16") || result.isRegister("b32")) {
        String width = result.type().substring(1);
        extensions.append("\n\tcvt.s" + width + "." + type + " \t" + result + ", " + result + ";");
      }
    }
    String unsigned = load.mnemonic().without(type) + ".u" + type.substring(1);
    return extensions.isEmpty() ? null : load.renamed(unsigned) + extensions;
  }
}
