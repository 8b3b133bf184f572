package org.cljptx.internal.cpu.check;

import org.cljptx.internal.cpu.lower.Lowering;
import org.cljptx.internal.cpu.lower.SupportCalls;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.Metadata;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.cljptx.runtime.Fault;

/** Warns of an index that leaves its row, member array or vector. The front end marks those. */
final class Subscripts implements Checker {
  @Override
  public void instruction(Instruction instruction, Lowering lowering) {
    Metadata mark =
        instruction.opcode() == Opcode.FREEZE ? instruction.metadata("clj.subscript") : null;
    if (mark == null) {
      return;
    }
    long length = mark.operands().get(0).asInteger().orElseThrow();
    String extent = mark.operands().get(1).asString() + ", whose length is " + length;
    Value index = instruction.operand(0);
    SupportCalls support = lowering.support();
    support.reportIf(
        lowering.builder().compare(IntPredicate.UGE, index, support.number(length)),
        instruction,
        incident ->
            incident.report(
                Fault.Kind.INDEX_OUT_OF_RANGE,
                "index " + incident.operand(0) + " is outside " + extent),
        index);
  }
}
