package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import java.util.Set;
import java.util.function.Predicate;
import org.cljptx.internal.backend.pass.PtxFunctionPass;
import org.cljptx.internal.backend.ptx.Operand;
import org.cljptx.internal.backend.ptx.PtxFunction;
import org.cljptx.internal.backend.ptx.PtxInstruction;
import org.cljptx.internal.backend.ptx.Register;
import org.jspecify.annotations.Nullable;

/**
 * Parts the pairs of instructions that ptxas 13 fuses into one of another meaning. Each replacement
 * costs an instruction, so it is made only where one of the two reads what the other writes.
 */
@Workaround(
    pass = "false-fusions",
    tool = PTXAS_13,
    symptom = WRONG_CODE,
    reproducers = "exec/optimizer/near-idioms.cl")
public final class FalseFusions implements PtxFunctionPass {
  private static final Set<String> ABSORBING_NEGATIONS =
      Set.of("min.s32", "min.u32", "max.s32", "max.u32", "shr.s32", "shr.u32");
  private static final Set<String> NARROW_TYPES = Set.of("s8", "u8", "s16", "u16");
  private static final Set<String> WIDENINGS =
      Set.of(
          "cvt.s64.s32",
          "cvt.s64.u32",
          "cvt.u64.s32",
          "cvt.u64.u32",
          "mul.wide.s32",
          "mul.wide.u32",
          "mad.wide.s32",
          "mad.wide.u32");
  private static final Set<String> ROUNDINGS_TO_INTEGER = Set.of("rni", "rzi", "rmi", "rpi");

  private static final String NEGATIVE_ZERO = "0d8000000000000000";

  @Override
  public void run(PtxFunction function) {
    function.rewrite(instruction -> replacement(instruction, function));
    // The library's conversions with a rounding mode are inline PTX.
    function.rewriteWithInlinePtx(instruction -> partConversions(instruction, function));
    function.rewriteWithInlinePtx(instruction -> partBitsOfDouble(instruction, function));
  }

  private static @Nullable String replacement(PtxInstruction instruction, PtxFunction function) {
    return switch (instruction.name()) {
      case "neg.s32" -> partNegation(instruction, function);
      case "bfe.u32" -> partField(instruction, function);
      case "mov.b32" -> partBitsOfFloat(instruction, function);
      default -> instruction.opcode().equals("min") ? partSaturation(instruction, function) : null;
    };
  }

  /** A maximum of three, and a sum with a right shift, misplace the negation of an operand. */
  private static @Nullable String partNegation(PtxInstruction negation, PtxFunction function) {
    return feeds(
            function, negation, use -> ABSORBING_NEGATIONS.contains(use.name()) && isLasting(use))
        ? negation.expand("not.b32 \t$0, $1;\n\tadd.s32 \t$0, $0, 1;")
        : null;
  }

  /** A field in the upper half of a narrow load is read from the lower half. */
  private static @Nullable String partField(PtxInstruction field, PtxFunction function) {
    return field.operand(2).is("16")
            && field.operand(3) instanceof Operand.Constant
            && isFedBy(function, field, FalseFusions::isNarrowLoad)
        ? field.expand("shr.u32 \t$0, $1, 16;\n\tand.b32 \t$0, $0, (1 << $3) - 1;")
        : null;
  }

  /** Three conversions become one, which rounds as the last does. */
  private static @Nullable String partConversions(PtxInstruction last, PtxFunction function) {
    return converts(last, ".f32.u32") && isFedBy(function, last, FalseFusions::roundsToUnsigned)
        ? last.expand(
            "{ .reg .b32 %copy; prmt.b32 %copy, $1, 0, 0x3210; " + last.name() + " \t$0, %copy; }")
        : null;
  }

  /** The bits of a truth value that was converted to 1.0f are widened as the integer 1. */
  private static @Nullable String partBitsOfFloat(PtxInstruction move, PtxFunction function) {
    return move.operand(0).isRegister("b32")
            && move.operand(1).isRegister("f32")
            && feeds(function, move, use -> WIDENINGS.contains(use.name()) && isLasting(use))
        ? followed(move, "prmt.b32 \t$0, $0, 0, 0x3210;")
        : null;
  }

  /**
   * Two conversions of uniform doubles become one if the lower words are the same. Only the
   * conversion reads the sum, as adding would quiet a signalling NaN that the program copies.
   */
  private static @Nullable String partBitsOfDouble(
      PtxInstruction conversion, PtxFunction function) {
    return converts(conversion, ".f32.f64")
            && isFedBy(function, conversion, FalseFusions::makesDoubleOfBits)
        ? conversion.expand(
            ("{ .reg .f64 %sum; add.rn.f64 %sum, $1, " + NEGATIVE_ZERO + "; ")
                + (conversion.name() + " \t$0, %sum; }"))
        : null;
  }

  /**
   * {@code max(min(x, 1), 0)} becomes a saturation, which takes a NaN to 0 and not to 1. Adding a
   * negative zero changes no value.
   */
  private static @Nullable String partSaturation(PtxInstruction minimum, PtxFunction function) {
    String type = minimum.mnemonic().type();
    String add = minimum.mnemonic().has("ftz") ? "add.rn.ftz." + type : "add.rn." + type;
    String addition =
        switch (minimum.mnemonic().without("ftz")) {
          case "min.f32" -> add + " \t$0, $0, 0f80000000;";
          case "min.f64" -> add + " \t$0, $0, " + NEGATIVE_ZERO + ";";
          case "min.f16" -> addFromRegister(add, "b16", "0x8000");
          case "min.f16x2" -> addFromRegister(add, "b32", "0x80008000");
          default -> null;
        };
    return addition != null && feeds(function, minimum, FalseFusions::mayBoundAtZero)
        ? followed(minimum, addition)
        : null;
  }

  /** The instructions for halves take no constants, so any register may hold a zero. */
  private static boolean mayBoundAtZero(PtxInstruction maximum) {
    return switch (maximum.mnemonic().without("ftz")) {
      case "max.f32" -> maximum.operand(2).is("0f00000000");
      case "max.f64" -> maximum.operand(2).is("0d0000000000000000");
      case "max.f16", "max.f16x2" -> true;
      default -> false;
    };
  }

  private static String addFromRegister(String add, String bits, String constant) {
    return ("{ .reg ." + bits + " %zero; mov." + bits + " %zero, " + constant + "; ")
        + (add + " $0, $0, %zero; }");
  }

  private static boolean isNarrowLoad(PtxInstruction load) {
    return load.opcode().equals("ld") && NARROW_TYPES.contains(load.mnemonic().type());
  }

  private static boolean makesDoubleOfBits(PtxInstruction move) {
    return move.name().equals("mov.b64")
        && move.operand(0).isRegister("f64")
        && move.operand(1).isRegister("b64");
  }

  private static boolean roundsToUnsigned(PtxInstruction conversion) {
    return converts(conversion, ".u32.f32")
        && ROUNDINGS_TO_INTEGER.contains(conversion.mnemonic().first());
  }

  private static boolean converts(PtxInstruction instruction, String types) {
    return instruction.opcode().equals("cvt") && instruction.name().endsWith(types);
  }

  /** Whether it is more than a step within the replacement that another workaround made. */
  private static boolean isLasting(PtxInstruction instruction) {
    return !(instruction.operand(0) instanceof Register result && result.isTemporary());
  }

  private static boolean feeds(
      PtxFunction function, PtxInstruction producer, Predicate<PtxInstruction> isPartner) {
    return function.defUse().usesOf(producer.operand(0)).stream().anyMatch(isPartner);
  }

  private static boolean isFedBy(
      PtxFunction function, PtxInstruction consumer, Predicate<PtxInstruction> isPartner) {
    return function.defUse().definitionsOf(consumer.operand(1)).stream().anyMatch(isPartner);
  }

  private static String followed(PtxInstruction instruction, String template) {
    return instruction + "\n\t" + instruction.expand(template);
  }
}
