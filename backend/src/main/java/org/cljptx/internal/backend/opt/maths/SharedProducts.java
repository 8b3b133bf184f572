package org.cljptx.internal.backend.opt.maths;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.FastMath;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Keeps a product from having two values. The back end fuses it into each sum that allows that, so
 * that these see it exact while other uses see it rounded. Compensated arithmetic, such as {@code p
 * = a * b; e = fma(a, b, -p); s = p + e}, then loses the error that it means to keep.
 *
 * <p>So a product with several uses is fused only if all are sums, which saves the multiplication,
 * and none of them feeds another, as they do where a program recovers a rounding error.
 */
public final class SharedProducts implements FunctionPass {
  /** Enough for the operations between two uses in error-free sums and in Dekker's splitting. */
  private static final int FEEDING_DEPTH = 4;

  @Override
  public boolean run(IrFunction function, PassContext context) {
    IrBuilder builder = context.builder();
    boolean changed = false;
    for (Instruction product : function.instructions()) {
      if (product.opcode() == Opcode.FMUL && Contraction.contracts(product) && !mayFuse(product)) {
        Set<FastMath> flags = EnumSet.copyOf(product.fastMath());
        flags.remove(FastMath.CONTRACT);
        // The C API can only add flags.
        builder.positionBefore(product);
        Value rounded = builder.binary(Opcode.FMUL, product.operand(0), product.operand(1));
        if (rounded instanceof Instruction instruction) {
          instruction.addFastMath(flags);
        }
        product.replaceWith(rounded);
        changed = true;
      }
    }
    return changed;
  }

  private static boolean mayFuse(Instruction product) {
    int lanes = product.type().isVector() ? product.type().vectorLength() : 1;
    return IntStream.range(0, lanes)
        .mapToObj(lane -> LaneUses.of(product, lane))
        .allMatch(uses -> uses.size() < 2 || areIndependentSums(uses));
  }

  private static boolean areIndependentSums(Set<Value> uses) {
    return uses.stream()
        .allMatch(use -> Contraction.absorbsProducts(use) && !isFed(use, uses, FEEDING_DEPTH));
  }

  /** Whether one of {@code uses} goes into a value, through arithmetic and moves of lanes. */
  private static boolean isFed(Value value, Set<Value> uses, int depth) {
    if (depth == 0
        || !(value instanceof Instruction)
        || value instanceof Call
        || value.opcode() == Opcode.PHI) {
      return false;
    }
    return value.operands().stream()
        .anyMatch(operand -> uses.contains(operand) || isFed(operand, uses, depth - 1));
  }
}
