package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import java.util.function.Predicate;
import java.util.stream.Stream;
import org.cljptx.internal.backend.pass.PtxFunctionPass;
import org.cljptx.internal.backend.ptx.DefUse;
import org.cljptx.internal.backend.ptx.Operand;
import org.cljptx.internal.backend.ptx.PtxFunction;
import org.cljptx.internal.backend.ptx.PtxInstruction;
import org.cljptx.internal.backend.ptx.Register;
import org.jspecify.annotations.Nullable;

/**
 * Packs and unpacks pairs of 16-bit values with 32-bit instructions, as ptxas 13 has faults with
 * {@code mov.b32} and vector accesses. It may read the upper half from the wrong place: if an
 * integer instruction uses it, if the pair is also cut to its lower half, or if the pair is in one
 * of the warp's uniform registers. And if the lower half was cut from a wider value, it may pack
 * into that value's register while it is still in use.
 *
 * <p>The moves stay where none of that can happen, since floating-point instructions absorb them.
 */
@Workaround(
    pass = "packed-halves",
    tool = PTXAS_13,
    symptom = WRONG_CODE,
    reproducers = "exec/language/half-lanes.cl")
public final class PackedHalves implements PtxFunctionPass {
  private static final String SHIFT =
      "{ .reg .b32 %wide; shr.u32 %wide, $0, 16; cvt.u16.u32 $1, $0; cvt.u16.u32 $2, %wide; }";

  private static final String PERMUTATION =
      "{ .reg .b32 %wide<2>; cvt.u32.u16 %wide0, $1; cvt.u32.u16 %wide1, $2;"
          + " prmt.b32 $0, %wide0, %wide1, 0x5410; }";

  /** After so many, all moves are replaced, which is safe and bounds the time. */
  private static final int MOST_ROUNDS = 6;

  @Override
  public void run(PtxFunction function) {
    // A move that is replaced makes its neighbours unsafe.
    boolean changed = true;
    for (int round = 0; changed && round < MOST_ROUNDS; round++) {
      changed = shiftUnless(function, move -> isSafeToUnpack(move, function.defUse()));
      changed |= permuteUnless(function, move -> isSafeToPack(move, function.defUse()));
    }
    if (changed) {
      shiftUnless(function, move -> false);
      permuteUnless(function, move -> false);
    }
  }

  private static boolean shiftUnless(PtxFunction function, Predicate<HalfMove> isSafe) {
    return function.rewriteWithInlinePtx(
        instruction -> replacement(HalfMove.unpacking(instruction), isSafe, SHIFT));
  }

  private static boolean permuteUnless(PtxFunction function, Predicate<HalfMove> isSafe) {
    return function.rewriteWithInlinePtx(
        instruction -> replacement(HalfMove.packing(instruction), isSafe, PERMUTATION));
  }

  private static @Nullable String replacement(
      @Nullable HalfMove move, Predicate<HalfMove> isSafe, String template) {
    return move == null || isSafe.test(move) ? null : move.expand(template);
  }

  private static boolean isSafeToUnpack(HalfMove move, DefUse defUse) {
    boolean isCut = isReadBy(defUse, move.word(), use -> use.name().equals("cvt.u16.u32"));
    boolean mayBePackedAgain = isWrittenBy(defUse, move.word(), PackedHalves::givesSafeWord);
    Predicate<PtxInstruction> isUnsafe =
        other ->
            !other.mnemonic().type().equals("f16")
                && HalfMove.unpacking(other) == null
                && !(mayBePackedAgain && HalfMove.packing(other) != null);
    return !isCut
        && Stream.of(move.lower(), move.upper())
            .noneMatch(
                half -> isReadBy(defUse, half, isUnsafe) || isWrittenBy(defUse, half, isUnsafe));
  }

  private static boolean isSafeToPack(HalfMove move, DefUse defUse) {
    return isWrittenBy(defUse, move.lower(), PackedHalves::givesSafeHalf)
        && isWrittenBy(defUse, move.upper(), PackedHalves::givesSafeHalf);
  }

  private static boolean givesSafeHalf(PtxInstruction source) {
    return loadsAfresh(source)
        || source.name().equals("mov.b32")
        || source.mnemonic().has("f16")
        || source.mnemonic().has("f16x2");
  }

  /** Constant memory is loaded straight into uniform registers. */
  private static boolean givesSafeWord(PtxInstruction source) {
    return (loadsAfresh(source) && !source.mnemonic().first().equals("const"))
        || source.mnemonic().type().equals("f16x2");
  }

  /** ptxas may see through the other loads, to a value that was stored. */
  private static boolean loadsAfresh(PtxInstruction load) {
    String space = load.mnemonic().first();
    return load.opcode().equals("ld") && !space.equals("local") && !space.equals("param");
  }

  private static boolean isReadBy(DefUse defUse, Operand operand, Predicate<PtxInstruction> test) {
    return isLasting(operand) && defUse.usesOf(operand).stream().anyMatch(test);
  }

  private static boolean isWrittenBy(
      DefUse defUse, Operand operand, Predicate<PtxInstruction> test) {
    return isLasting(operand) && defUse.definitionsOf(operand).stream().anyMatch(test);
  }

  /** A temporary is a half that nothing reads, or a word that {@link VectorsOfHalves} moves. */
  private static boolean isLasting(Operand operand) {
    return operand instanceof Register register && !register.isTemporary();
  }
}
