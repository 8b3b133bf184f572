package org.cljptx.internal.backend.opt;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.Set;
import org.cljptx.internal.backend.pass.FunctionPass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.AtomicOrdering;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Names the address space of private variables where the back end does not: in {@code volatile}
 * accesses, and in fills and copies. It would use generic accesses, and one of those stops ptxas
 * from keeping a small array in registers.
 */
public final class PrivateAccesses implements FunctionPass {
  private static final Set<LlvmIntrinsic> BULK =
      EnumSet.of(
          LlvmIntrinsic.MEMCPY,
          LlvmIntrinsic.MEMCPY_INLINE,
          LlvmIntrinsic.MEMMOVE,
          LlvmIntrinsic.MEMSET,
          LlvmIntrinsic.MEMSET_INLINE);

  @Override
  public boolean run(IrFunction function, PassContext context) {
    IrBuilder builder = context.builder();
    boolean changed = false;
    for (Instruction access : function.instructions()) {
      if (access instanceof Call call && BULK.contains(LlvmIntrinsic.calledBy(call))) {
        for (int i = 0; i < 2; i++) {
          Value address = call.operand(i);
          if (isPrivate(address)) {
            // The back end's inference removes the cast back, and picks the intrinsic to match.
            Value named = named(address, builder);
            call.setOperand(i, builder.cast(Opcode.ADDR_SPACE_CAST, named, address.type()));
            changed = true;
          }
        }
      } else if ((access.opcode() == Opcode.LOAD || access.opcode() == Opcode.STORE)
          && access.isVolatile()
          && access.ordering() == AtomicOrdering.NOT_ATOMIC
          && isPrivate(access.address())) {
        access.setOperand(access.operandCount() - 1, named(access.address(), builder));
        changed = true;
      }
    }
    return changed;
  }

  private static boolean isPrivate(Value address) {
    return Effects.baseOf(address).opcode() == Opcode.ALLOCA;
  }

  private static Value named(Value address, IrBuilder builder) {
    // Only next to the variable does the back end see that the cast undoes its own.
    builder.positionBefore(requireNonNull(((Instruction) address).next()));
    IrType pointer = builder.context().types().pointer(AddressSpace.PRIVATE);
    return builder.cast(Opcode.ADDR_SPACE_CAST, address, pointer);
  }
}
