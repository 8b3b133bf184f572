package org.cljptx.internal.cpu.loops;

import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/** A loop under construction, whose body runs at least once. */
record CountedLoop(Phi index, Value limit) {
  /** Leaves the builder at the start of the body. */
  static CountedLoop open(Value first, Value limit, IrBuilder builder) {
    BasicBlock before = builder.block();
    BasicBlock header = before.function().appendBlock("");
    builder.branch(header);
    builder.positionAtEnd(header);
    Phi index = builder.phi(limit.type());
    index.addIncoming(first, before);
    return new CountedLoop(index, limit);
  }

  /** Ends the body where the builder is, leaves it after the loop, and gives the back edge. */
  Instruction close(IrBuilder builder) {
    Value one = limit.context().constants().integer(limit.type(), 1);
    Value next = builder.binary(Opcode.ADD, index, one, IrBuilder.Wrap.NO_WRAP);
    index.addIncoming(next, builder.block());
    BasicBlock after = index.function().appendBlock("");
    Instruction backEdge =
        builder.branch(builder.compare(IntPredicate.NE, next, limit), index.block(), after);
    builder.positionAtEnd(after);
    return backEdge;
  }
}
