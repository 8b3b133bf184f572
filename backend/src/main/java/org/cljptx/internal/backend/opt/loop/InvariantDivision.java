package org.cljptx.internal.backend.opt.loop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.analysis.Loop;
import org.cljptx.internal.link.ir.NvvmIntrinsic;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Replaces 64-bit integer division in a loop by multiplication, where the divisor stays the same.
 *
 * <p>This is Barrett's reduction. With m = ⌊(2⁶⁴ − 1) / d⌋, the high half of n·m is ⌊n / d⌋ or one
 * less, for every n and d.
 */
public final class InvariantDivision implements FunctionPass {

  @Override
  public boolean run(IrFunction function, PassContext context) {

    var division = new Reduction(function.module(), context.builder());
    List<Loop> loops = new ArrayList<>(context.analyses(function).loops());
    Collections.reverse(loops);
    boolean changed = false;
    for (Loop loop : loops) {
      for (Instruction instruction : loop.instructions()) {
        if (applies(instruction, loop)) {
          division.rewrite(instruction, loop);
          changed = true;
        }
      }
    }
    return changed;
  }

  /** A loop counter usually fits 32 bits, for which the back end already has a quick path. */
  private static boolean applies(Instruction instruction, Loop loop) {
    return Effects.isIntegerDivision(instruction)
        && instruction.type().isInteger(Long.SIZE)
        && !instruction.operand(1).isConstant()
        && !loop.defines(instruction.operand(1))
        && loop.defines(instruction.operand(0))
        && !(instruction.operand(0) instanceof Phi);
  }

  /** Builds the multiplications. Equal reciprocals are left for a later pass to merge. */
  private static final class Reduction {
    private final IrModule module;
    private final IrBuilder builder;
    private final Constants constants;
    private final IrType i64;

    Reduction(IrModule module, IrBuilder builder) {
      this.module = module;
      this.builder = builder;
      this.constants = module.context().constants();
      this.i64 = module.context().types().i64();
    }

    private void rewrite(Instruction division, Loop loop) {
      Opcode opcode = division.opcode();
      boolean signed = opcode == Opcode.SDIV || opcode == Opcode.SREM;

      // The division itself may be skipped when its divisor is zero or undefined.
      builder.positionBefore(requireNonNull(loop.preheader().terminator()));
      Value divisor = builder.freeze(division.operand(1));
      Value d =
          builder.call(
              module.intrinsic(LlvmIntrinsic.UMAX, i64),
              magnitude(divisor, signed),
              constants.i64(1));
      Value m = builder.binary(Opcode.UDIV, constants.allOnes(i64), d);

      builder.positionBefore(division);
      Value dividend = division.operand(0);
      Value n = magnitude(dividend, signed);
      Value estimate = builder.call(module.intrinsic(NvvmIntrinsic.MULHI_ULL), n, m);
      Value excess = builder.binary(Opcode.SUB, n, builder.binary(Opcode.MUL, estimate, d));
      Value isShort = builder.compare(IntPredicate.UGE, excess, d);
      if (opcode == Opcode.UDIV || opcode == Opcode.SDIV) {
        Value quotient =
            builder.binary(Opcode.ADD, estimate, builder.cast(Opcode.ZEXT, isShort, i64));
        division.replaceWith(
            signed
                ? withSignOf(builder.binary(Opcode.XOR, dividend, divisor), quotient)
                : quotient);
      } else {
        Value remainder = builder.select(isShort, builder.binary(Opcode.SUB, excess, d), excess);
        division.replaceWith(signed ? withSignOf(dividend, remainder) : remainder);
      }
    }

    private Value magnitude(Value value, boolean signed) {
      return signed
          ? builder.call(module.intrinsic(LlvmIntrinsic.ABS, i64), value, constants.bool(false))
          : value;
    }

    private Value withSignOf(Value sign, Value magnitude) {
      Value zero = constants.i64(0);
      return builder.select(
          builder.compare(IntPredicate.SLT, sign, zero),
          builder.binary(Opcode.SUB, zero, magnitude),
          magnitude);
    }
  }
}
