package org.cljptx.internal.backend.opt;

import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrContext;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Turns a vector subscript that is known only at run time into selects. The back end would take the
 * vector through the stack.
 */
public final class VectorIndexing implements FunctionPass {

  @Override
  public boolean run(IrFunction function, PassContext context) {
    IrBuilder builder = context.builder();
    boolean changed = false;
    for (Instruction access : function.instructions()) {
      boolean inserts = access.opcode() == Opcode.INSERT_ELEMENT;
      if ((inserts || access.opcode() == Opcode.EXTRACT_ELEMENT)
          && !access.operand(inserts ? 2 : 1).isConstant()) {
        builder.positionBefore(access);
        access.replaceWith(inserts ? insert(access, builder) : extract(access, builder));
        changed = true;
      }
    }
    return changed;
  }

  private static Value extract(Instruction access, IrBuilder builder) {
    Value vector = access.operand(0);
    Value result = builder.extractElement(vector, 0);
    for (int lane = 1; lane < vector.type().vectorLength(); lane++) {
      result =
          builder.select(
              picks(access.operand(1), lane, builder),
              builder.extractElement(vector, lane),
              result);
    }
    return result;
  }

  private static Value insert(Instruction access, IrBuilder builder) {
    Value vector = access.operand(0);
    for (int lane = 0; lane < vector.type().vectorLength(); lane++) {
      Value kept = builder.extractElement(access.operand(0), lane);
      vector =
          builder.insertElement(
              vector,
              builder.select(picks(access.operand(2), lane, builder), access.operand(1), kept),
              lane);
    }
    return vector;
  }

  private static Value picks(Value index, int lane, IrBuilder builder) {
    IrContext context = builder.context();
    return builder.compare(
        IntPredicate.EQ,
        builder.resizeInteger(index, context.types().i32(), false),
        context.constants().i32(lane));
  }
}
