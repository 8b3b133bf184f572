package org.cljptx.internal.backend.opt;

import java.util.List;
import org.cljptx.internal.backend.analysis.RequiredGroup;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;

/**
 * Turns a barrier into the warp's own where the work-group is a single warp, or only its first warp
 * still works, as at the end of a reduction. ptxas drops those wherever it knows that the lanes are
 * together.
 */
public final class WarpBarriers implements FunctionPass {
  @Override
  public boolean run(IrFunction function, PassContext context) {
    RequiredGroup group = RequiredGroup.of(function).orElse(null);
    if (group == null
        || function.isUsed()
        || !context.options().architecture().schedulesLanesIndependently()
        // Lanes that part could meet again at a barrier of the other kind.
        || function.instructions().stream().anyMatch(WarpBarriers::mayHoldBarrier)) {
      return false;
    }
    List<Instruction> barriers =
        function.instructions().stream().filter(NvvmIntrinsic.BARRIER0::isCalledBy).toList();
    if (!group.isOneWarp()) {
      if (barriers.isEmpty() || !group.isOneDimensional()) {
        return false;
      }
      var warp = new FirstWarp(context.analyses(function));
      barriers = barriers.stream().filter(warp::isAloneAround).toList();
    }
    IrBuilder builder = context.builder();
    for (Instruction barrier : barriers) {
      builder.positionBefore(barrier);
      builder.call(
          function.module().intrinsic(NvvmIntrinsic.BAR_WARP_SYNC),
          function.context().constants().i32(-1));
      barrier.erase();
    }
    return !barriers.isEmpty();
  }

  private static boolean mayHoldBarrier(Instruction instruction) {
    return instruction instanceof Call call
        && !NvvmIntrinsic.BARRIER0.isCalledBy(call)
        && (call.callee() instanceof IrFunction callee
            ? callee.attributes().has("convergent")
            : !Effects.isPure(call));
  }
}
