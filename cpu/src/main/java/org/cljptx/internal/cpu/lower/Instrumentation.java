package org.cljptx.internal.cpu.lower;

import java.util.List;
import java.util.OptionalLong;
import org.cljptx.internal.llvm.AtomicOrdering;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IntPredicate;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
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
    support = new SupportCalls(module, builder, variables.onStack(), annotations, this::announce);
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
      case UDIV, UREM -> guardDivision(instruction, false);
      case SDIV, SREM -> guardDivision(instruction, true);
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

  /** OpenCL gives an unspecified value where the processor would trap; here the divisor is 1. */
  private void guardDivision(Instruction division, boolean signed) {
    OptionalLong known = division.operand(1).asInteger();
    if (known.isPresent() && known.getAsLong() > 0) {
      return;
    }
    builder.positionBefore(division);
    IrType type = division.type();
    Value divisor = builder.freeze(division.operand(1));
    Value traps = builder.compare(IntPredicate.EQ, divisor, constants.zero(type));
    if (signed) {
      Value dividend = builder.freeze(division.operand(0));
      Value least =
          builder.binary(
              Opcode.SHL,
              constants.integer(type, 1),
              constants.integer(type, type.scalar().integerWidth() - 1));
      Value overflows =
          builder.binary(
              Opcode.AND,
              builder.compare(IntPredicate.EQ, dividend, least),
              builder.compare(IntPredicate.EQ, divisor, constants.allOnes(type)));
      traps = builder.binary(Opcode.OR, traps, overflows);
      division.setOperand(0, dividend);
    }
    division.setOperand(1, builder.select(traps, constants.integer(type, 1), divisor));
  }
}
