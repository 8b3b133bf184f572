package org.cljptx.internal.cpu.lower;

import java.util.List;
import org.cljptx.internal.llvm.AtomicOrdering;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;

/** Makes harmless each instruction that could corrupt or kill the process. */
final class Instrumentation {
  private final IrModule module;
  private final IrBuilder builder;
  private final Constants constants;
  private final SupportCalls support;
  private final CallLowering calls;
  private final List<? extends Instrumenter> checks;
  private final Lowering lowering;

  Instrumentation(
      IrModule module,
      IrModule supportModule,
      Variables variables,
      Annotations annotations,
      List<? extends Instrumenter> checks) {
    this.module = module;
    this.checks = checks;
    builder = module.context().newBuilder();
    constants = module.context().constants();
    support =
        new SupportCalls(
            module,
            builder,
            variables.onStack(),
            annotations,
            this::announce,
            checks.stream().anyMatch(Instrumenter::divertsOverruns));
    calls = new CallLowering(module, supportModule, builder, support, annotations);
    lowering = new Lowering(module, builder, support, variables);
  }

  void run() {
    List<Instruction> program =
        module.definedFunctions().stream().flatMap(f -> f.instructions().stream()).toList();
    checks.forEach(check -> check.begin(lowering));
    for (Instruction instruction : program) {
      for (Instrumenter check : checks) {
        builder.positionBefore(instruction);
        check.instruction(instruction, lowering);
      }
      lower(instruction);
    }
    checks.forEach(check -> check.end(lowering));
  }

  private void announce(Access access) {
    for (Instrumenter check : checks) {
      check.access(access, lowering);
      builder.positionBefore(access.cause());
    }
  }

  private void lower(Instruction instruction) {
    switch (instruction.opcode()) {
      case LOAD, STORE, ATOMIC_RMW, CMPXCHG -> checkAccess(instruction);
      case UDIV, UREM, SDIV, SREM -> Divisions.guard(instruction, builder);
      case CALL -> calls.lower((Call) instruction);
      case UNREACHABLE -> {
        builder.positionBefore(instruction);
        support.stop(instruction, "unreachable code was reached");
      }
      default -> {}
    }
  }

  private void checkAccess(Instruction access) {
    builder.positionBefore(access);
    long size = module.dataLayout().storeSizeOf(access.accessType());
    boolean write = access.opcode() != Opcode.LOAD;
    Value real =
        support.access(access, access.address(), constants.i64(size), access.alignment(), write);
    access.setOperand(access.opcode() == Opcode.STORE ? 1 : 0, real);
    // The check is on the offset. Objects themselves are aligned only as far as atomics need.
    if (access.ordering() == AtomicOrdering.NOT_ATOMIC) {
      access.setAlignment(1);
    }
    for (String promise : List.of("invariant.load", "noundef", "range", "nonnull")) {
      access.setMetadata(promise, null);
    }
  }
}
