package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.ABORT;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Turns a compare-and-exchange of private memory into plain accesses. PTX has no atomics there, and
 * the back end, which does as much for the other operations, aborts on this one.
 */
@Workaround(
    pass = "private-atomics",
    tool = LLVM_20,
    symptom = ABORT,
    reproducers = "lit/link/private-atomics.cl -cl-std=CL2.0")
public final class PrivateAtomics implements ModulePass {

  @Override
  public void run(IrModule module, PassContext context) {
    IrBuilder builder = context.builder();
    for (IrFunction function : module.definedFunctions()) {
      for (Instruction instruction : function.instructions()) {
        if (instruction.opcode() == Opcode.CMPXCHG && isPrivate(instruction.address())) {
          lower(instruction, builder);
        }
      }
    }
  }

  /** Whether a pointer evidently leads into the function's own stack frame. */
  static boolean isPrivate(Value pointer) {
    List<Value> roots = new ArrayList<>();
    collectRoots(pointer, roots, new HashSet<>());
    roots.removeIf(root -> root.isZero() || root.isUndefined());
    return !roots.isEmpty() && roots.stream().allMatch(root -> root.opcode() == Opcode.ALLOCA);
  }

  private static void collectRoots(Value pointer, List<Value> roots, Set<Value> seen) {
    if (!seen.add(pointer)) {
      return;
    }
    switch (pointer.opcode()) {
      case GET_ELEMENT_PTR -> collectRoots(pointer.operand(0), roots, seen);
      case SELECT, PHI ->
          pointer.operands().stream()
              .filter(operand -> operand.type().isPointer())
              .forEach(operand -> collectRoots(operand, roots, seen));
      default -> roots.add(pointer);
    }
  }

  private static void lower(Instruction exchange, IrBuilder builder) {
    builder.positionBefore(exchange);
    Value expected = exchange.operand(1);
    Value old = builder.load(expected.type(), exchange.address(), exchange.alignment());
    Value isExpected = builder.compare(IntPredicate.EQ, old, expected);
    Value next = builder.select(isExpected, exchange.operand(2), old);
    builder.store(next, exchange.address(), exchange.alignment());
    Value pair = builder.context().constants().poison(exchange.type());
    exchange.replaceWith(builder.insertValue(builder.insertValue(pair, old, 0), isExpected, 1));
  }
}
