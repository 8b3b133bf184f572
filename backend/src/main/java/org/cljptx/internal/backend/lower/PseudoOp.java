package org.cljptx.internal.backend.lower;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.cljptx.internal.llvm.Attributes;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Value;

/**
 * The operations that a pass may need, that LLVM has no instruction for, and that LLVM must not see
 * through. Each is a call of a declared function, until {@link PseudoOpLowering} makes it inline
 * PTX. So other passes, and tests, can tell what it means.
 */
public enum PseudoOp {
  /** Its operand, of unknown origin: 64 bits, a pointer or a floating-point scalar. It is free. */
  OPAQUE_COPY,

  /** The 64-bit product of two signed 32-bit integers, as one {@code mul.wide.s32}. */
  WIDE_PRODUCT,

  /**
   * Whether a condition holds in all lanes that happen to run together. Any set of lanes may vote,
   * so unlike the intrinsics this does not ask them to reconverge.
   */
  ALL_ACTIVE_LANES;

  private final String prefix = "__clj_pseudo." + name().toLowerCase(Locale.ROOT) + ".";

  /** Calls the operation at the builder's position, in the given module. */
  public Call call(IrModule module, IrBuilder builder, Value... operands) {
    List<IrType> parameters = Stream.of(operands).map(Value::type).toList();
    IrType result = this == WIDE_PRODUCT ? module.context().types().i64() : parameters.get(0);
    IrType signature = module.context().types().function(result, parameters);
    Call call = builder.call(module.declare(prefix + result, signature), operands);
    if (this == WIDE_PRODUCT) {
      call.attributes().setMemory(Attributes.Memory.NONE);
      call.attributes().add("nounwind", "willreturn");
    }
    return call;
  }

  /** The operation that a function stands for, if any. */
  public static Optional<PseudoOp> of(IrFunction function) {
    String name = function.isDeclaration() ? function.name() : "";
    for (PseudoOp operation : values()) {
      if (name.startsWith(operation.prefix)) {
        return Optional.of(operation);
      }
    }
    return Optional.empty();
  }
}
