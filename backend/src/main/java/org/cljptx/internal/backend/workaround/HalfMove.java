package org.cljptx.internal.backend.workaround;

import java.util.List;
import org.cljptx.internal.backend.ptx.Operand;
import org.cljptx.internal.backend.ptx.PtxInstruction;
import org.cljptx.internal.backend.ptx.Register;
import org.jspecify.annotations.Nullable;

/**
 * A {@code mov.b32} between a word and its two halves.
 *
 * @param lower like {@code upper}, a register, or a constant among the arguments of a call
 */
record HalfMove(Register word, Operand lower, Operand upper) {
  /** Matches <code>mov.b32 word, {lower, upper}</code>. */
  static @Nullable HalfMove packing(PtxInstruction move) {
    return match(move, 0, 1);
  }

  /** Matches <code>mov.b32 {lower, upper}, word</code>. */
  static @Nullable HalfMove unpacking(PtxInstruction move) {
    return match(move, 1, 0);
  }

  private static @Nullable HalfMove match(PtxInstruction move, int wordIndex, int pairIndex) {
    if (!move.name().equals("mov.b32") || move.isGuarded()) {
      return null;
    }
    List<Operand> halves = move.operand(pairIndex).elements();
    if (halves.size() != 2
        || !(move.operand(wordIndex) instanceof Register word)
        || !word.type().equals("b32")) {
      return null;
    }
    // The registers that inline PTX declares may have any type, and any name.
    boolean isPlain =
        !move.isInline()
            || (word.isRegister("b32") && isHalf(halves.get(0)) && isHalf(halves.get(1)));
    return isPlain ? new HalfMove(word, halves.get(0), halves.get(1)) : null;
  }

  static boolean isHalf(Operand operand) {
    return operand.isRegister("b16") || operand instanceof Operand.Constant;
  }

  /**
   * Fills in a template, with {@code $0} for the word, and {@code $1} and {@code $2} for its
   * halves.
   */
  String expand(String template) {
    return PtxInstruction.expand(template, List.of(word, lower, upper));
  }
}
