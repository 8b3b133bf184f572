package org.cljptx.internal.backend.opt.maths;

import java.util.List;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.llvm.FastMath;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Brings products next to the sums that may absorb them, as the back end fuses within a block. */
public final class Contraction implements FunctionPass {

  @Override
  public boolean run(IrFunction function, PassContext context) {
    boolean changed = false;

    for (Instruction product : function.instructions()) {
      if (product.opcode() != Opcode.FMUL || !contracts(product)) {
        continue;
      }
      List<Value> users = product.users();
      if (users.size() == 1
          && users.get(0) instanceof Instruction sum
          && absorbsProducts(sum)
          && !sum.block().equals(product.block())) {
        List<Loop> loops = context.analyses(function).loops();
        // Inside a loop, the product's two operands would hold registers in place of its one.
        if (loops.stream().noneMatch(loop -> loop.defines(sum) && !loop.defines(product))) {
          product.moveBefore(sum);
          changed = true;
        }
      }
    }
    return changed;
  }

  public static boolean absorbsProducts(Value value) {
    return (value.opcode() == Opcode.FADD || value.opcode() == Opcode.FSUB)
        && contracts((Instruction) value);
  }

  public static boolean contracts(Instruction instruction) {
    return instruction.fastMath().contains(FastMath.CONTRACT);
  }
}
