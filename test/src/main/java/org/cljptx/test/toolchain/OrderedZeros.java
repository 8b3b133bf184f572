package org.cljptx.test.toolchain;

import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.FloatPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Makes a minimum or maximum take -0 for less than 0, as a GPU's does. A CPU gives either, and its
 * code generator chooses which.
 */
final class OrderedZeros {
  private OrderedZeros() {}

  static void apply(IrModule module) {
    LlvmIntrinsic.MINNUM.callsIn(module).forEach(call -> mergeEquals(call, Opcode.OR, module));
    LlvmIntrinsic.MAXNUM.callsIn(module).forEach(call -> mergeEquals(call, Opcode.AND, module));
  }

  private static void mergeEquals(Call extreme, Opcode onSigns, IrModule module) {
    IrBuilder builder = module.context().newBuilder();
    builder.positionBefore(extreme);
    IrType type = extreme.type();
    int width = (int) module.dataLayout().storeSizeOf(type.scalar()) * Byte.SIZE;
    IrType bits = type.withScalar(module.context().types().integer(width));
    Value first = extreme.operand(0);
    Value second = extreme.operand(1);
    Value merged =
        builder.binary(
            onSigns,
            builder.cast(Opcode.BIT_CAST, first, bits),
            builder.cast(Opcode.BIT_CAST, second, bits));
    extreme.replaceWith(
        builder.select(
            builder.compare(FloatPredicate.OEQ, first, second),
            builder.cast(Opcode.BIT_CAST, merged, type),
            builder.copy(extreme)));
  }
}
