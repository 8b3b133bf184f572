package org.cljptx.internal.backend.opt.maths;

import java.util.List;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Spells {@code div.full} out as (x s) · rcp(y s): six machine instructions for its eight to ten,
 * and only two for a further division by the same y.
 *
 * <p>Where {@code div.full} compares and selects, s is here a power of two near 1 / √|y|, made from
 * the bits of y. That keeps y s and its reciprocal normal. It also leaves y s on the same side of 1
 * as y, so x s overflows or underflows only if the quotient does. A normal quotient is the very one
 * that {@code div.full} gives, and a denormal one is within 2 ulp.
 *
 * <p>{@code instcombine} must not follow: it would part the shift from the addition that ptxas
 * fuses with it.
 */
public final class ScaledDivision implements FunctionPass {
  /** The exponent's field without its lowest bit, which halving would move into the fraction. */
  private static final int EVEN_EXPONENT = 0x7f000000;

  /** Makes the scale 1 for a divisor from 1/2 up to 2. */
  private static final int SCALE_BIAS = 63 << 23;

  @Override
  public boolean run(IrFunction function, PassContext context) {
    IrBuilder builder = context.builder();

    List<Instruction> divisions =
        function.instructions().stream().filter(ScaledDivision::isFullRange).toList();
    if (divisions.isEmpty()
        || (divisions.size() == 1
            && runsOnce(divisions.get(0), context.analyses(function).loops()))) {
      return false;
    }
    var floats = new FloatBuilder(function.module(), builder);
    for (Instruction division : divisions) {
      builder.positionBefore(division);
      Value scale = scaleFor(division.operand(1), builder);
      Value reciprocal = floats.approximateReciprocal(floats.multiply(division.operand(1), scale));
      Value quotient = floats.multiply(floats.multiply(division.operand(0), scale), reciprocal);
      division.replaceWith(FloatBuilder.contractedLike(division, quotient));
    }
    return true;
  }

  private static boolean isFullRange(Instruction instruction) {
    NvvmIntrinsic callee = NvvmIntrinsic.calledBy(instruction);
    return callee == NvvmIntrinsic.DIV_FULL || callee == NvvmIntrinsic.DIV_FULL_FTZ;
  }

  /** Such a division has little to gain, and its PTX stays plain. */
  private static boolean runsOnce(Instruction division, List<Loop> loops) {
    return loops.stream().noneMatch(loop -> loop.defines(division));
  }

  private static Value scaleFor(Value divisor, IrBuilder builder) {
    Constants constants = builder.context().constants();
    Value bits = builder.cast(Opcode.BIT_CAST, divisor, builder.context().types().i32());
    Value negated = builder.binary(Opcode.AND, builder.not(bits), constants.i32(EVEN_EXPONENT));
    Value halved = builder.binary(Opcode.LSHR, negated, constants.i32(1));
    Value biased = builder.binary(Opcode.ADD, halved, constants.i32(SCALE_BIAS));
    return builder.cast(Opcode.BIT_CAST, biased, divisor.type());
  }
}
