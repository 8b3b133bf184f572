package org.cljptx.internal.llvm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An intrinsic function, in all of its overloads. */
public interface Intrinsic {
  /** The name without type suffixes. */
  String baseName();

  default boolean isCalledBy(Value value) {
    return baseName().equals(nameCalledBy(value));
  }

  /** A snapshot of the calls of all overloads. */
  default List<Call> callsIn(IrModule module) {
    List<Call> calls = new ArrayList<>();
    for (IrFunction function : module.functions()) {
      if (function.isIntrinsic() && function.baseName().equals(baseName())) {
        calls.addAll(function.calls());
      }
    }
    return calls;
  }

  /** The base name of the intrinsic that a value calls; empty for any other value. */
  static String nameCalledBy(Value value) {
    return value instanceof Call call
            && call.callee() instanceof IrFunction callee
            && callee.isIntrinsic()
        ? callee.baseName()
        : "";
  }

  /** Indexes intrinsics by their base names. */
  static <T extends Intrinsic> Map<String, T> byName(T[] intrinsics) {
    Map<String, T> index = new HashMap<>();
    for (T intrinsic : intrinsics) {
      index.put(intrinsic.baseName(), intrinsic);
    }
    return Map.copyOf(index);
  }
}
