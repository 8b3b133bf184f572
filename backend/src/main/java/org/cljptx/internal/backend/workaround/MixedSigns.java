package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import java.util.List;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.ir.Lanes;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Value;

/**
 * Keeps the conversion in {@code copysign(x, (float)d)}. LLVM 20 drops it, finds no instruction for
 * two types, and chooses between {@code abs} and its {@code neg}, which change NaNs and denormals.
 */
@Workaround(
    pass = "mixed-signs",
    tool = LLVM_20,
    symptom = WRONG_CODE,
    reproducers = "exec/optimizer/mixed-signs.cl")
public final class MixedSigns implements ModulePass {

  @Override
  public void run(IrModule module, PassContext context) {
    IrBuilder builder = context.builder();
    for (Call call : LlvmIntrinsic.COPYSIGN.callsIn(module)) {
      if (isConverted(call.operand(1))) {
        builder.positionBefore(call);
        call.setOperand(
            1,
            Lanes.map(
                builder,
                call.type(),
                List.of(call.operand(1)),
                lane -> PseudoOp.OPAQUE_COPY.apply(module, builder, lane.get(0))));
      }
    }
  }

  /** The back end takes vectors apart. */
  private static boolean isConverted(Value value) {
    return switch (value.opcode()) {
      case FP_TRUNC, FP_EXT -> true;
      case FREEZE, EXTRACT_ELEMENT -> isConverted(value.operand(0));
      case INSERT_ELEMENT, SHUFFLE_VECTOR ->
          isConverted(value.operand(0)) || isConverted(value.operand(1));
      default -> false;
    };
  }
}
