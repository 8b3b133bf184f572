package org.cljptx.internal.cpu.check.unset;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.cljptx.internal.cpu.lower.SupportCalls;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** What becomes of the branches and addresses that unset values decide, in one function. */
final class Decisions {
  private final Propagation.Tools tools;
  private final IrFunction function;
  private final IrBuilder builder;
  private final IrTypes types;
  private final boolean inLibrary;

  /** In the library: two stack slots for the shadow of all that the call has decided so far. */
  private @Nullable Shadow slots;

  Decisions(Propagation.Tools tools, IrFunction function) {
    this.tools = tools;
    this.function = function;
    builder = tools.lowering().builder();
    types = function.context().types();
    inLibrary = tools.roles().of(function) == Roles.Role.LIBRARY;
  }

  /** Called at the start of the function. */
  void start() {
    if (tools.suspects().steer(function)) {
      slots = new Shadow(builder.alloca(types.i1(), 1), builder.alloca(types.i64(), 1));
      remember(tools.shadows().clean(types.i1()));
    }
  }

  void branch(Instruction branch, Shadow condition) {
    if (inLibrary) {
      add(condition);
    } else {
      tools.uses().branch(branch, condition);
    }
  }

  /** The library keeps the indices of its own tables in range, whatever the argument. */
  void address(Instruction access, Value pointer, Shadow shadow) {
    Value origin = SupportCalls.origin(pointer);
    if (inLibrary && (origin.isConstant() || origin.opcode() == Opcode.ALLOCA)) {
      add(shadow);
    } else {
      tools.uses().address(access, shadow);
    }
  }

  /** The shadow of a value that leaves the function. */
  Shadow spoil(Shadow shadow) {
    if (slots == null) {
      return shadow;
    }
    var decided =
        new Shadow(
            builder.load(types.i1(), slots.bits(), 1),
            builder.load(types.i64(), slots.source(), 1));
    return tools.shadows().spoil(shadow, decided);
  }

  private void add(Shadow decision) {
    if (slots != null && !decision.isClean()) {
      remember(spoil(tools.shadows().blend(types.i1(), List.of(decision))));
    }
  }

  private void remember(Shadow decided) {
    builder.store(decided.bits(), requireNonNull(slots).bits(), 1);
    builder.store(decided.source(), slots.source(), 1);
  }
}
