package org.cljptx.internal.backend.opt;

import java.util.HashMap;
import java.util.Map;
import org.cljptx.internal.backend.analysis.LinearAddress;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.BasicBlock;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Gives an access the address of an earlier one in its block plus a constant, where that is the
 * same. The constant is free, and the back end can then join the two. Unrolled loops are full of
 * such pairs, which LLVM misses once it has hoisted or reassociated parts of their indices.
 */
public final class NeighbourAddresses implements FunctionPass {
  /** What the GPU's loads and stores hold as an immediate. */
  private static final long LARGEST_OFFSET = (1 << 23) - 1;

  private record Anchor(Value address, long offset) {}

  @Override
  public boolean run(IrFunction function, PassContext context) {
    boolean changed = false;
    for (BasicBlock block : function.blocks()) {
      Map<LinearAddress.VariablePart, Anchor> anchors = new HashMap<>();
      for (Instruction access : block.instructions()) {
        if (Effects.isPlainAccess(access)
            && !access.address().type().isPointer(AddressSpace.GENERIC)) {
          changed |= share(access, anchors, context.builder());
        }
      }
    }
    return changed;
  }

  private static boolean share(
      Instruction access, Map<LinearAddress.VariablePart, Anchor> anchors, IrBuilder builder) {
    Value address = access.address();
    LinearAddress form = LinearAddress.of(address, access.function().module().dataLayout());
    Anchor anchor = anchors.putIfAbsent(form.variablePart(), new Anchor(address, form.offset()));
    if (anchor == null || withoutOffset(anchor.address()).equals(withoutOffset(address))) {
      return false;
    }
    long distance = form.offset() - anchor.offset();
    if (distance < -LARGEST_OFFSET || distance > LARGEST_OFFSET) {
      anchors.put(form.variablePart(), new Anchor(address, form.offset()));
      return false;
    }
    builder.positionBefore(access);
    access.setOperand(
        access.opcode() == Opcode.LOAD ? 0 : 1, builder.offset(anchor.address(), distance));
    return true;
  }

  private static Value withoutOffset(Value address) {
    boolean isOffset =
        address.opcode() == Opcode.GET_ELEMENT_PTR
            && address.operands().stream().skip(1).allMatch(Value::isConstant);
    return isOffset ? withoutOffset(address.operand(0)) : address;
  }
}
