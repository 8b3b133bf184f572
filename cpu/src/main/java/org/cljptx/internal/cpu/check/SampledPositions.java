package org.cljptx.internal.cpu.check;

import org.cljptx.internal.cpu.Incident;
import org.cljptx.internal.cpu.lower.HostLowering;
import org.cljptx.internal.cpu.lower.Lowering;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Value;
import org.cljptx.runtime.Fault;

/** Warns of a read outside an image with {@code CLK_ADDRESS_NONE}. The library marks those. */
final class SampledPositions implements Checker {
  private static final String MARK = "__clj_undefined_position";

  @Override
  public void instruction(Instruction instruction, Lowering lowering) {
    if (instruction instanceof Call call
        && call.callee() instanceof IrFunction callee
        && HostLowering.linkedName(callee).equals(MARK)) {
      IrType word = call.context().types().i64();
      Value[] position =
          call.arguments().stream()
              .map(coordinate -> lowering.builder().resizeInteger(coordinate, word, true))
              .toArray(Value[]::new);
      lowering
          .support()
          .reportIf(
              call.context().constants().bool(true), call, SampledPositions::report, position);
    }
  }

  private static void report(Incident incident) {
    incident.report(
        Fault.Kind.INDEX_OUT_OF_RANGE,
        "read outside an image, at (%s, %s, %s), where CLK_ADDRESS_NONE leaves the colour undefined"
            .formatted(incident.operand(0), incident.operand(1), incident.operand(2)));
  }
}
