package org.cljptx.internal.cpu.check;

import org.cljptx.internal.cpu.Incident;
import org.cljptx.internal.cpu.lower.Lowering;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.cljptx.runtime.Fault;

/** Warns of an integer division by zero. The front end marks the divisors, and then guards them. */
final class Divisors implements Checker {
  @Override
  public void instruction(Instruction instruction, Lowering lowering) {
    if (instruction.opcode() != Opcode.FREEZE || instruction.metadata("clj.divisor") == null) {
      return;
    }
    IrBuilder builder = lowering.builder();
    Value divisor = instruction.operand(0);
    Value zero = divisor.context().constants().zero(divisor.type());
    Value isZero = builder.compare(IntPredicate.EQ, divisor, zero);
    if (isZero.type().isVector()) {
      IrFunction anyLane = lowering.module().intrinsic("llvm.vector.reduce.or", isZero.type());
      isZero = builder.call(anyLane, isZero);
    }
    lowering.support().reportIf(isZero, instruction, Divisors::report);
  }

  private static void report(Incident incident) {
    incident.report(
        Fault.Kind.DIVISION_BY_ZERO, "integer division by zero; the result is unspecified");
  }
}
