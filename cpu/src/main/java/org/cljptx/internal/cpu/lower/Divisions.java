package org.cljptx.internal.cpu.lower;

import java.util.OptionalLong;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Keeps integer division from ending the process. */
public final class Divisions {
  private Divisions() {}

  /** OpenCL gives an unspecified value where the processor would trap; here the divisor is 1. */
  public static void guard(Instruction division, IrBuilder builder) {
    OptionalLong known = division.operand(1).asInteger();
    if (known.isPresent() && known.getAsLong() > 0) {
      return;
    }
    builder.positionBefore(division);
    Constants constants = division.context().constants();
    IrType type = division.type();
    Value divisor = builder.freeze(division.operand(1));
    Value traps = builder.compare(IntPredicate.EQ, divisor, constants.zero(type));
    if (division.opcode() == Opcode.SDIV || division.opcode() == Opcode.SREM) {
      Value dividend = builder.freeze(division.operand(0));
      Value least =
          builder.binary(
              Opcode.SHL,
              constants.integer(type, 1),
              constants.integer(type, type.scalar().integerWidth() - 1));
      Value overflows =
          builder.binary(
              Opcode.AND,
              builder.compare(IntPredicate.EQ, dividend, least),
              builder.compare(IntPredicate.EQ, divisor, constants.allOnes(type)));
      traps = builder.binary(Opcode.OR, traps, overflows);
      division.setOperand(0, dividend);
    }
    division.setOperand(1, builder.select(traps, constants.integer(type, 1), divisor));
  }
}
