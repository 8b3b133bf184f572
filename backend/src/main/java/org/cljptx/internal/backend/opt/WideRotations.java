package org.cljptx.internal.backend.opt;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.ir.Lanes;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Does 64-bit rotations on the halves that the GPU has. */
public final class WideRotations implements FunctionPass {

  @Override
  public boolean run(IrFunction function, PassContext context) {
    IrBuilder builder = context.builder();
    boolean changed = false;
    var rotations = new Shifts(function.module(), builder);
    for (Instruction instruction : function.instructions()) {
      if (instruction instanceof Call call && call.type().scalar().isInteger(Long.SIZE)) {
        boolean left = LlvmIntrinsic.FSHL.isCalledBy(call);
        if (left || LlvmIntrinsic.FSHR.isCalledBy(call)) {
          builder.positionBefore(call);
          call.replaceWith(
              Lanes.map(
                  builder,
                  call.type(),
                  call.arguments(),
                  lane -> rotations.funnelShift(lane, left)));
          changed = true;
        }
      }
    }
    return changed;
  }

  /** Builds funnel shifts from those of 32 bits. */
  private static final class Shifts {
    private final IrModule module;
    private final IrBuilder builder;
    private final Constants constants;
    private final IrType i32;

    Shifts(IrModule module, IrBuilder builder) {
      this.module = module;
      this.builder = builder;
      this.constants = module.context().constants();
      this.i32 = module.context().types().i32();
    }

    /**
     * The 128 bits of the first two operands, shifted by the third. Two 32-bit funnel shifts do it;
     * the back end would use four shifts and two ors.
     */
    private Value funnelShift(List<Value> operands, boolean left) {
      List<Value> words = new ArrayList<>(halves(operands.get(1)));
      words.addAll(halves(operands.get(0)));
      Value amount = builder.resizeInteger(operands.get(2), i32, false);
      Value isFar =
          builder.compare(
              IntPredicate.NE,
              builder.binary(Opcode.AND, amount, constants.i32(Integer.SIZE)),
              constants.i32(0));
      Value takesLower = left ? isFar : builder.not(isFar);
      List<Value> window =
          IntStream.range(0, 3)
              .mapToObj(i -> builder.select(takesLower, words.get(i), words.get(i + 1)))
              .toList();
      IrFunction shift = module.intrinsic(left ? LlvmIntrinsic.FSHL : LlvmIntrinsic.FSHR, i32);
      Value pair = constants.poison(module.context().types().vector(i32, 2));
      for (int i = 0; i < 2; i++) {
        boolean moves = amount.asInteger().orElse(1) % Integer.SIZE != 0;
        Value half =
            moves
                ? builder.call(shift, window.get(i + 1), window.get(i), amount)
                : window.get(left ? i + 1 : i);
        pair = builder.insertElement(pair, half, i);
      }
      return builder.cast(Opcode.BIT_CAST, pair, operands.get(0).type());
    }

    private List<Value> halves(Value wide) {
      Value pair = builder.cast(Opcode.BIT_CAST, wide, module.context().types().vector(i32, 2));
      return List.of(builder.extractElement(pair, 0), builder.extractElement(pair, 1));
    }
  }
}
