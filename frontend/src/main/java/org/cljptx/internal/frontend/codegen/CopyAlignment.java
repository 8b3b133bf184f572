package org.cljptx.internal.frontend.codegen;

import java.util.List;
import java.util.Set;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * The copies of {@code cl_khr_extended_async_copies} take {@code void *}, and test its alignment.
 * This tells the optimiser what the arguments' own types promise, so that the tests fold away.
 */
final class CopyAlignment {
  private static final Set<String> COPIES =
      Set.of("async_work_group_copy_2D2D", "async_work_group_copy_3D3D");

  private CopyAlignment() {}

  static void assume(FunctionContext context, Expr.Call call, List<Value> arguments) {
    if (!call.function().isBuiltin() || !COPIES.contains(call.function().name())) {
      return;
    }
    IrBuilder builder = context.builder;
    for (int i = 0; i < arguments.size(); i++) {
      if (call.arguments().get(i) instanceof Expr.Convert erasure
          && erasure.operand().type() instanceof PointerType typed
          && typed.pointee().type().isComplete()) {
        Value address =
            builder.cast(Opcode.PTR_TO_INT, arguments.get(i), context.types.value(ScalarType.LONG));
        Value mask = context.constants.i64(typed.pointee().alignment() - 1);
        Value excess = builder.binary(Opcode.AND, address, mask);
        builder.call(
            context.module.ir.intrinsic("llvm.assume"),
            builder.compare(IntPredicate.EQ, excess, context.constants.i64(0)));
      }
    }
  }
}
