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
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/**
 * The operations that a pass may need, that LLVM has no instruction for, and that LLVM must not see
 * through. Each is a call of a declared function, until {@link PseudoOpLowering} makes it inline
 * PTX. So other passes, and tests, can tell what it means.
 */
public enum PseudoOp {
  /** Its operand, of unknown origin: 64 bits, a pointer or a floating-point scalar. It is free. */
  OPAQUE_COPY,

  /**
   * The 64-bit product of a signed 32-bit integer and a constant, as one {@code mul.wide.s32}. The
   * constant is part of the name, as LLVM's unroller would count a second operand as an
   * instruction.
   */
  WIDE_PRODUCT,

  /**
   * Whether a condition holds in all lanes that happen to run together. Any set of lanes may vote,
   * so unlike the intrinsics this does not ask them to reconverge.
   */
  ALL_ACTIVE_LANES,

  /** A {@code float} or {@code double} with the other sign, and all other bits as they were. */
  FLIP_SIGN,

  /** The same with the sign cleared. */
  CLEAR_SIGN,

  /** A 32-bit zero that not even ptxas knows. */
  UNKNOWN_ZERO,

  /** If a condition holds, starts to bring a global address into the cache. */
  PREFETCH,

  /** No instruction, but the back end makes no copy of the block that holds it. */
  MEETING_POINT;

  private final String prefix = "__clj_pseudo." + name().toLowerCase(Locale.ROOT) + ".";

  public static Call wideProduct(IrModule module, IrBuilder builder, Value value, int factor) {
    IrType result = module.context().types().i64();
    return pure(WIDE_PRODUCT.call(module, builder, Integer.toString(factor), result, value));
  }

  public static Call unknownZero(IrModule module, IrBuilder builder) {
    return pure(UNKNOWN_ZERO.call(module, builder, "i32", module.context().types().i32()));
  }

  /** The address goes as an integer, so that no analysis takes this for an access. */
  public static void prefetch(IrModule module, IrBuilder builder, Value address, Value condition) {
    IrTypes types = module.context().types();
    Value bits = builder.cast(Opcode.PTR_TO_INT, address, types.i64());
    Call call = PREFETCH.call(module, builder, "i64", types.voidType(), bits, condition);
    for (Attributes attributes :
        List.of(call.attributes(), ((IrFunction) call.callee()).attributes())) {
      attributes.setMemory(Attributes.Memory.ACCESSES_HIDDEN_STATE);
      attributes.add("nounwind", "willreturn", "nosync");
    }
  }

  public static void meetingPoint(IrModule module, IrBuilder builder) {
    Call call = MEETING_POINT.call(module, builder, "void", module.context().types().voidType());
    call.attributes().add("convergent", "nounwind");
  }

  /** Builds a change of sign or a copy, which LLVM may merge, move or delete. */
  public Call apply(IrModule module, IrBuilder builder, Value value) {
    return pure(call(module, builder, value.type().toString(), value.type(), value));
  }

  public boolean isCalledBy(Value value) {
    return value instanceof Call call
        && call.callee() instanceof IrFunction callee
        && callee.name().startsWith(prefix);
  }

  /** The call keeps its attributes when it becomes inline PTX. */
  private static Call pure(Call call) {
    for (Attributes attributes :
        List.of(call.attributes(), ((IrFunction) call.callee()).attributes())) {
      attributes.setMemory(Attributes.Memory.NONE);
      attributes.add("nounwind", "willreturn");
    }
    return call;
  }

  public static Call allActiveLanes(IrModule module, IrBuilder builder, Value condition) {
    return ALL_ACTIVE_LANES.call(module, builder, "i1", condition.type(), condition);
  }

  /** The constant of a {@link #WIDE_PRODUCT}. */
  public static int factorOf(Call product) {
    return Integer.parseInt(product.callee().name().substring(WIDE_PRODUCT.prefix.length()));
  }

  private Call call(
      IrModule module, IrBuilder builder, String suffix, IrType result, Value... operands) {
    IrType signature =
        module.context().types().function(result, Stream.of(operands).map(Value::type).toList());
    return builder.call(module.declare(prefix + suffix, signature), operands);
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
