package org.cljptx.internal.backend.opt.maths;

import java.util.List;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.analysis.LoopFinder;
import org.cljptx.internal.llvm.FastMath;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** Brings products next to the sums that may absorb them, as the back end fuses within a block. */
public final class Contraction {
  private Contraction() {}

  public static void run(IrFunction function) {
    @Nullable List<Loop> loops = null;
    for (Instruction product : function.instructions()) {
      if (product.opcode() != Opcode.FMUL || !contracts(product)) {
        continue;
      }
      List<Value> users = product.users();
      if (users.size() == 1
          && users.get(0) instanceof Instruction sum
          && absorbsProducts(sum)
          && !sum.block().equals(product.block())) {
        loops = loops != null ? loops : LoopFinder.find(function);
        // Inside a loop, the product's two operands would hold registers in place of its one.
        if (loops.stream().noneMatch(loop -> loop.defines(sum) && !loop.defines(product))) {
          product.moveBefore(sum);
        }
      }
    }
  }

  public static boolean absorbsProducts(Value value) {
    return (value.opcode() == Opcode.FADD || value.opcode() == Opcode.FSUB)
        && contracts((Instruction) value);
  }

  public static boolean contracts(Instruction instruction) {
    return instruction.fastMath().contains(FastMath.CONTRACT);
  }
}
