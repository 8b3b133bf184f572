package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.pass.PtxPass;
import org.cljptx.internal.backend.ptx.Operand;
import org.cljptx.internal.backend.ptx.PtxCallGraph;
import org.cljptx.internal.backend.ptx.PtxFunction;
import org.cljptx.internal.backend.ptx.PtxInstruction;
import org.cljptx.internal.backend.ptx.PtxModule;
import org.jspecify.annotations.Nullable;

/** Takes the upper half of a 64-bit product by a shift, the one way that ptxas 13 gets right. */
@Workaround(
    pass = "high-products",
    tool = PTXAS_13,
    symptom = WRONG_CODE,
    reproducers = {"exec/language/high-product.cl", "exec/optimizer/high-products.cl"})
public final class HighProducts implements PtxPass {
  private static final String UPPER_HALF =
      "{ .reg .b64 %upper; shr.u64 %upper, $2, 32; cvt.u32.u64 $1, %upper; }";

  private static final Set<String> WIDE_SUBTRACTIONS = Set.of("sub.s64", "sub.u64", "neg.s64");

  @Override
  public void run(PtxModule ptx, PassContext context) {
    for (PtxFunction function : ptx.functions()) {
      // In a loop, ptxas regroups hi(x * a) * b as x * hi(a * b) if the half is unpacked.
      function.rewriteBlocks(move -> unpack(move, /* takesLowerHalf= */ false, UPPER_HALF));
      function.rewrite(
          move ->
              unpack(move, /* takesLowerHalf= */ true, "cvt.u32.u64 \t$0, $2;\n\t" + UPPER_HALF));
    }
    // Elsewhere mul.hi stays as it is, and saves a register.
    for (PtxFunction function : nearBorrows(ptx)) {
      function.rewrite(HighProducts::multiplyWide);
    }
  }

  private static @Nullable String unpack(
      PtxInstruction move, boolean takesLowerHalf, String template) {
    if (!move.name().equals("mov.b64")) {
      return null;
    }
    List<Operand> halves = move.operand(0).elements();
    return halves.size() == 2
            && halves.get(0).isRegister("b32") == takesLowerHalf
            && halves.get(1).isRegister("b32")
            && move.operand(1).isRegister("b64")
        ? PtxInstruction.expand(template, List.of(halves.get(0), halves.get(1), move.operand(1)))
        : null;
  }

  /** ptxas fuses {@code mul.hi} with a 64-bit subtraction, which then borrows for a zero. */
  private static @Nullable String multiplyWide(PtxInstruction product) {
    return product.name().equals("mul.hi.s32") || product.name().equals("mul.hi.u32")
        ? product.expand(
            ("{ .reg .b64 %whole; mul.wide." + product.mnemonic().type() + " %whole, $1, $2;")
                + " shr.u64 %whole, %whole, 32; cvt.u32.u64 $0, %whole; }")
        : null;
  }

  /** ptxas may inline any call, so a subtraction meets all that its function's callers reach. */
  private static Set<PtxFunction> nearBorrows(PtxModule ptx) {
    Set<PtxFunction> near = new HashSet<>();
    Set<PtxFunction> borrowing = new HashSet<>();
    for (PtxFunction function : ptx.functions()) {
      if (function.instructions().stream().anyMatch(HighProducts::mayBorrow)) {
        borrowing.add(function);
      }
    }
    if (!borrowing.isEmpty()) {
      var calls = new PtxCallGraph(ptx);
      near.addAll(calls.withCallees(calls.withCallers(borrowing)));
    }
    return near;
  }

  private static boolean mayBorrow(PtxInstruction instruction) {
    return WIDE_SUBTRACTIONS.contains(instruction.name())
        || instruction.name().startsWith("sub.cc")
        || !instruction.mnemonic().isKnown();
  }
}
