package org.cljptx.internal.cpu.check.race;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import org.cljptx.internal.cpu.check.race.RaceLayout.Mark;
import org.cljptx.internal.cpu.lower.Access;
import org.cljptx.internal.cpu.lower.Lowering;
import org.cljptx.internal.cpu.lower.SupportCalls;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrBuilder;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.IrTypes;
import org.cljptx.internal.llvm.Opcode;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** Instruments the accesses that may reach local or global memory. */
final class AccessCalls {
  private record Slot(IrFunction function, IrType type) {}

  private final IrBuilder builder;
  private final SupportCalls support;
  private final IrTypes types;
  private final Constants constants;

  /** Where a store's value is put, for comparing it with the memory. */
  private final Map<Slot, Value> slots = new HashMap<>();

  /** The real address of the latest read, which is the source when a copy's write follows. */
  private @Nullable Value latestRead;

  AccessCalls(Lowering lowering) {
    builder = lowering.builder();
    support = lowering.support();
    types = lowering.module().context().types();
    constants = lowering.module().context().constants();
  }

  /** Must see every access, shared or not. */
  void note(Access access) {
    latestRead = access.write() ? latestRead : access.real();
  }

  void instrument(Access access, Survey survey) {
    Instruction cause = access.cause();
    if (Survey.isAtomic(cause)) {
      atomic(access, false, support.call("__clj_race_get_order", types.i64()));
    } else if (survey.isPeek(cause)) {
      atomic(access, false, support.number(BuiltInCalls.legacyOrder(cause.isVolatile())));
    } else if (!(cause instanceof Call) && cause.isVolatile()) {
      plain(access, true);
      builder.positionBefore(cause);
      atomic(access, true, support.number(BuiltInCalls.legacyOrder(!access.write())));
    } else if (survey.lanesRead(cause).isEmpty()) {
      plain(access, false);
    } else {
      survey.lanesRead(cause).forEach(lane -> readLane(access, lane));
    }
  }

  private void readLane(Access access, int lane) {
    Instruction load = access.cause();
    long size = load.function().module().dataLayout().storeSizeOf(load.type().element());
    Value address =
        builder.binary(Opcode.ADD, integer(access.pointer()), support.number(lane * size));
    Value shadow = shadow(access, false, false);
    run("read", shadow, address, support.number(size), support.number(0), support.site(load));
  }

  private void plain(Access access, boolean isVolatile) {
    Value shadow = shadow(access, isVolatile, false);
    Value address = integer(access.pointer());
    Value marks = support.number(isVolatile ? Mark.VOLATILE.bit() : 0);
    Instruction cause = access.cause();
    Value site = support.site(cause);
    if (!access.write()) {
      run("read", shadow, address, access.size(), marks, site);
      return;
    }
    boolean copies = cause instanceof Call && cause.operand(1).type().isPointer();
    boolean fills = cause instanceof Call && !copies;
    Value value = copies ? requireNonNull(latestRead) : spill(cause, cause.operand(fills ? 1 : 0));
    Value step = support.number(fills ? 0 : 1);
    run("write", shadow, address, access.size(), marks, value, step, access.real(), site);
    builder.positionBefore(requireNonNull(cause.next()));
    run("lock", shadow, address, access.size(), constants.bool(false));
  }

  private void atomic(Access access, boolean isVolatile, Value order) {
    Value shadow = shadow(access, isVolatile, true);
    Value address = integer(access.pointer());
    Instruction cause = access.cause();
    run("lock", shadow, address, access.size(), constants.bool(true));
    builder.positionBefore(requireNonNull(cause.next()));
    Value wrote =
        cause.opcode() == Opcode.CMPXCHG
            ? builder.extractValue(cause, 1)
            : constants.bool(access.write());
    run("atomic", shadow, address, access.size(), order, wrote, support.site(cause));
  }

  private Value shadow(Access access, boolean isVolatile, boolean atomic) {
    return support.call(
        "__clj_race_shadow",
        types.pointer(0),
        integer(access.origin()),
        integer(access.real()),
        constants.bool(isVolatile),
        constants.bool(atomic));
  }

  private Value spill(Instruction cause, Value value) {
    builder.positionAtStart(cause.function().entry());
    Value slot =
        slots.computeIfAbsent(
            new Slot(cause.function(), value.type()), key -> builder.alloca(key.type, 1));
    builder.positionBefore(cause);
    builder.store(value, slot, 1);
    return slot;
  }

  private Value integer(Value pointer) {
    return builder.cast(Opcode.PTR_TO_INT, pointer, types.i64());
  }

  private void run(String name, Value... arguments) {
    support.call("__clj_race_" + name, types.voidType(), arguments);
  }
}
