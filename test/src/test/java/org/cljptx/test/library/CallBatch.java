package org.cljptx.test.library;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.cljptx.internal.frontend.builtins.Builtin;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;
import org.cljptx.test.host.Executable;
import org.cljptx.test.host.Memory;
import org.cljptx.test.host.NdRange;
import org.cljptx.test.toolchain.Source;
import org.cljptx.test.toolchain.Toolchain;

/**
 * A kernel that calls some built-ins on sampled operands, and compares the results with a model.
 * Each work-item owns a row of 64-bit cells: for each call, the operands' lanes and the result's.
 */
final class CallBatch {
  private static final int WORK_ITEMS = Selection.SCALE > 1 ? 256 : 96;

  private final List<Builtin> calls;
  private final Model model;
  private final List<ScalarType> cells = new ArrayList<>();
  private final StringBuilder body = new StringBuilder();

  CallBatch(List<Builtin> calls, Model model) {
    this.calls = calls;
    this.model = model;
    calls.forEach(this::addCall);
  }

  /** Returns the first wrong result of each overload that has one. */
  List<String> mistakesOn(Toolchain toolchain) {
    ByteBuffer rows =
        ByteBuffer.allocateDirect(WORK_ITEMS * cells.size() * Long.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
    Samples samples = new Samples(calls.get(0).linkName().hashCode());
    for (int i = 0; i < WORK_ITEMS * cells.size(); i++) {
      rows.putLong(i * Long.BYTES, samples.next(cells.get(i % cells.size())).bits());
    }
    try (Executable program = toolchain.build(source()).orElseThrow();
        Memory memory = toolchain.host().allocate(rows.capacity())) {
      memory.write(rows);
      program.launch("calls", NdRange.of(WORK_ITEMS), List.of(memory));
      memory.readInto(rows);
    }
    List<String> mistakes = new ArrayList<>();
    List<Builtin> failed = new ArrayList<>();
    for (int item = 0; item < WORK_ITEMS; item++) {
      for (Builtin call : calls) {
        List<List<Lane>> arguments =
            call.type().parameters().stream().map(each -> read(rows, each.type())).toList();
        List<Lane> actual = read(rows, call.type().result());
        List<Lane> expected = model.result(call, arguments);
        if (!agree(expected, actual, model.tolerance(call)) && !failed.contains(call)) {
          failed.add(call);
          mistakes.add(call.linkName() + arguments + " gave " + actual + ", not " + expected);
        }
      }
    }
    return mistakes;
  }

  private Source source() {
    String text =
        """
        #pragma OPENCL EXTENSION cl_khr_fp16 : enable
        %s
        kernel void calls(global ulong *rows) {
          global ulong *row = rows + get_global_id(0) * %s;
        %s}
        """
            .formatted(model.definitions(), cells.size(), body);
    return new Source("calls", text, List.of("-cl-std=CL3.0"));
  }

  private void addCall(Builtin call) {
    StringJoiner arguments = new StringJoiner(", ", call.name() + "(", ")");
    for (QualType parameter : call.type().parameters()) {
      ScalarType lane = parameter.type().laneType();
      StringJoiner lanes = new StringJoiner(", ", "(" + parameter.type() + ")(", ")");
      for (int i = 0; i < parameter.type().lanes(); i++) {
        lanes.add("as_%s((%s)%s)".formatted(lane, bitsOf(lane), newCell(lane)));
      }
      arguments.add(lanes.toString());
    }
    Type result = call.type().result();
    body.append("  { %s result = %s;".formatted(result, arguments));
    for (int i = 0; i < result.lanes(); i++) {
      String lane = result.lanes() == 1 ? "result" : "result[" + i + "]";
      body.append(
          " %s = as_%s(%s);"
              .formatted(newCell(result.laneType()), bitsOf(result.laneType()), lane));
    }
    body.append(" }\n");
  }

  private String newCell(ScalarType type) {
    cells.add(type);
    return "row[" + (cells.size() - 1) + "]";
  }

  private static ScalarType bitsOf(ScalarType type) {
    return ScalarType.integer(type.size(), false);
  }

  private static List<Lane> read(ByteBuffer rows, Type type) {
    List<Lane> lanes = new ArrayList<>();
    for (int i = 0; i < type.lanes(); i++) {
      lanes.add(new Lane(type.laneType(), rows.getLong()));
    }
    return lanes;
  }

  private static boolean agree(List<Lane> expected, List<Lane> actual, int tolerance) {
    for (int i = 0; i < actual.size(); i++) {
      if (expected.get(i) != null && !expected.get(i).isWithin(tolerance, actual.get(i))) {
        return false;
      }
    }
    return true;
  }
}
