package org.cljptx.internal.backend.workaround;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.LlvmIntrinsic;
import org.cljptx.internal.llvm.Phi;
import org.cljptx.internal.llvm.Value;

/**
 * Hides from LLVM where a floating-point value comes from, behind a call that changes no number.
 */
final class Disguises {
  enum Kind {
    /** Moves freely, vanishes from constants, and hides the sign of a NaN. */
    LOOSE(LlvmIntrinsic.CANONICALIZE),
    /** Stays where it is, even on a constant, but lets signs show. */
    FIXED(LlvmIntrinsic.ARITHMETIC_FENCE);

    private final LlvmIntrinsic intrinsic;

    Kind(LlvmIntrinsic intrinsic) {
      this.intrinsic = intrinsic;
    }
  }

  private final IrModule module;
  private final IrBuilder builder;

  /** A program's own calls, which the GPU refuses, could not be told from ours. */
  private final boolean isTaken;

  Disguises(IrModule module) {
    this.module = module;
    this.builder = module.context().newBuilder();
    this.isTaken = !declarations().isEmpty();
  }

  /** Disguises a value where one instruction uses it. A phi's operand must not be a phi. */
  void apply(Value value, Instruction user, Kind kind) {
    if (isTaken || value.isConstant() || !user.operands().contains(value)) {
      return;
    }
    builder.positionBefore(
        user instanceof Phi ? requireNonNull(((Instruction) value).next()) : user);
    Value disguised = builder.call(module.intrinsic(kind.intrinsic, value.type()), value);
    for (int i = 0; i < user.operandCount(); i++) {
      if (user.operand(i).equals(value)) {
        user.setOperand(i, disguised);
      }
    }
  }

  void removeAll() {
    if (!isTaken) {
      for (IrFunction declaration : declarations()) {
        declaration.calls().forEach(call -> call.replaceWith(call.operand(0)));
        declaration.erase();
      }
    }
  }

  private List<IrFunction> declarations() {
    return module.functions().stream()
        .filter(
            f ->
                Stream.of(Kind.values()).anyMatch(k -> f.name().startsWith(k.intrinsic.baseName())))
        .toList();
  }
}
