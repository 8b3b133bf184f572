package org.cljptx.internal.cpu.lower;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/**
 * The small private variables whose address goes nowhere but into accesses. They need no virtual
 * address: they stay on the stack, where the optimiser can still turn them into registers.
 */
public final class StackVariables {
  static final int MAX_BYTES = 1024;

  private static final Set<String> ACCESSING_INTRINSICS =
      Set.of(
          "llvm.memcpy", "llvm.memmove", "llvm.memset", "llvm.lifetime.start", "llvm.lifetime.end");

  private final Map<Value, Variable> variables = new HashMap<>();

  /** Keeps a variable on the stack if it qualifies. */
  boolean adopt(Instruction alloca, Variable variable) {
    boolean qualifies = variable.size() <= MAX_BYTES && isOnlyAccessed(alloca);
    if (qualifies) {
      variables.put(alloca, variable);
    }
    return qualifies;
  }

  public @Nullable Variable at(Value origin) {
    return variables.get(origin);
  }

  private static boolean isOnlyAccessed(Value pointer) {
    return pointer.users().stream()
        .allMatch(
            user ->
                switch (user.opcode()) {
                  case LOAD -> true;
                  case STORE -> !user.operand(0).equals(pointer);
                  case GET_ELEMENT_PTR -> user.type().isPointer() && isOnlyAccessed(user);
                  case CALL ->
                      ((Call) user).callee() instanceof IrFunction callee
                          && ACCESSING_INTRINSICS.contains(callee.baseName());
                  default -> false;
                });
  }

  /** How far a pointer is into its variable; a constant if all its indices are. */
  public static Value offsetOf(Value pointer, IrBuilder builder, DataLayout layout) {
    Constants constants = pointer.context().constants();
    if (pointer.opcode() != Opcode.GET_ELEMENT_PTR) {
      return constants.i64(0);
    }
    Value offset = offsetOf(pointer.operand(0), builder, layout);
    IrType type = pointer.context().types().array(pointer.sourceElementType(), 0);
    List<Value> operands = pointer.operands();
    for (Value index : operands.subList(1, operands.size())) {
      Value step;
      if (type.kind() == IrType.Kind.STRUCT) {
        int field = (int) index.asInteger().orElseThrow();
        step = constants.i64(layout.offsetOf(type, field));
        type = type.fields().get(field);
      } else {
        type = type.element();
        Value wide = builder.resizeInteger(index, offset.type(), true);
        step = builder.binary(Opcode.MUL, wide, constants.i64(layout.sizeOf(type)));
      }
      offset = builder.binary(Opcode.ADD, offset, step);
    }
    return offset;
  }
}
