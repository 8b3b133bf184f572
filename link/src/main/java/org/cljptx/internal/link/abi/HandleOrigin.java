package org.cljptx.internal.link.abi;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * Where an image or a sampler comes from.
 *
 * @param number the index of a kernel's parameter, or else the {@code CLK_} bits of a sampler
 */
public record HandleOrigin(boolean isParameter, int number) {
  /** What stands for the handle in variables, so that a choice can be told at run time. */
  public long tag() {
    return isParameter ? -1L - number : Integer.toUnsignedLong(number);
  }

  /** The values that a handle may be, behind the variables and choices that it passed through. */
  public static List<Value> sources(Value handle) {
    Set<Value> sources = new LinkedHashSet<>();
    collect(handle, sources, new HashSet<>());
    return List.copyOf(sources);
  }

  private static void collect(Value handle, Set<Value> sources, Set<Value> seen) {
    if (!seen.add(handle)) {
      return;
    }
    if (handle.opcode() == Opcode.LOAD && isPlainVariable(handle.operand(0))) {
      for (Value user : handle.operand(0).users()) {
        if (user.opcode() == Opcode.STORE) {
          collect(user.operand(0), sources, seen);
        }
      }
    } else if (handle.opcode() == Opcode.PHI || handle.opcode() == Opcode.SELECT) {
      for (Value choice : handle.operands()) {
        if (choice.type().isPointer()) {
          collect(choice, sources, seen);
        }
      }
    } else {
      sources.add(handle);
    }
  }

  private static boolean isPlainVariable(Value address) {
    return address.opcode() == Opcode.ALLOCA
        && address.users().stream()
            .allMatch(
                user ->
                    user instanceof Call call
                        ? LlvmIntrinsic.LIFETIME_START.isCalledBy(call)
                            || LlvmIntrinsic.LIFETIME_END.isCalledBy(call)
                        : user.opcode() == Opcode.LOAD
                            || (user.opcode() == Opcode.STORE && !user.operand(0).equals(address)));
  }
}
