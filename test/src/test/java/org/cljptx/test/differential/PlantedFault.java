package org.cljptx.test.differential;

import java.util.Optional;
import org.cljptx.internal.backend.lower.PseudoOp;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Ways in which a faulty optimiser might spoil an instruction. */
enum PlantedFault {
  SHIFT_LOSES_SIGN {
    @Override
    void spoil(Instruction shift, IrBuilder builder) {
      if (shift.opcode() == Opcode.ASHR) {
        shift.replaceWith(builder.binary(Opcode.LSHR, shift.operand(0), shift.operand(1)));
      }
    }
  },
  BYTE_LOSES_SIGN {
    @Override
    void spoil(Instruction cast, IrBuilder builder) {
      if (cast.opcode() == Opcode.SEXT && cast.operand(0).type().isInteger(Byte.SIZE)) {
        cast.replaceWith(builder.cast(Opcode.ZEXT, cast.operand(0), cast.type()));
      }
    }
  },
  LESS_INCLUDES_EQUAL {
    @Override
    void spoil(Instruction less, IrBuilder builder) {
      if (less.opcode() == Opcode.ICMP && less.intPredicate() == IntPredicate.SLT) {
        less.replaceWith(builder.compare(IntPredicate.SLE, less.operand(0), less.operand(1)));
      }
    }
  },
  MAXIMUM_GAINS_SIGN {
    @Override
    void spoil(Instruction maximum, IrBuilder builder) {
      if (LlvmIntrinsic.UMAX.isCalledBy(maximum)) {
        Value first = maximum.operand(0);
        Value second = maximum.operand(1);
        maximum.replaceWith(
            builder.select(builder.compare(IntPredicate.SGT, first, second), first, second));
      }
    }
  },
  BARRIER_VANISHES {
    @Override
    void spoil(Instruction barrier, IrBuilder builder) {
      if (barrier instanceof Call call && call.callee().name().equals("llvm.nvvm.barrier0")) {
        barrier.erase();
      }
    }
  },
  /** Only one pass makes this instruction. */
  POINTER_STANDS_STILL {
    @Override
    void spoil(Instruction step, IrBuilder builder) {
      if (step instanceof Call call
          && call.callee() instanceof IrFunction callee
          && PseudoOp.of(callee).equals(Optional.of(PseudoOp.WIDE_PRODUCT))) {
        step.replaceWith(step.context().constants().i64(0));
      }
    }
  };

  /** The builder stands before the instruction. */
  abstract void spoil(Instruction instruction, IrBuilder builder);

  void plantIn(IrModule module) {
    IrBuilder builder = module.context().newBuilder();
    for (IrFunction function : module.definedFunctions()) {
      for (Instruction instruction : function.instructions()) {
        builder.positionBefore(instruction);
        spoil(instruction, builder);
      }
    }
  }
}
