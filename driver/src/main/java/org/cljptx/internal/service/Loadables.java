package org.cljptx.internal.service;

import org.cljptx.internal.cpu.CpuProgram;
import org.cljptx.internal.opencl.build.ExecutableAnswers;
import org.cljptx.internal.opencl.build.JobResult;
import org.cljptx.internal.opencl.wire.Message;
import org.cljptx.internal.program.Json;
import org.cljptx.internal.program.ProgramJson;
import org.cljptx.internal.runtime.gpu.GpuBackend;
import org.cljptx.program.Abi;
import org.cljptx.program.CompiledProgram;
import org.cljptx.program.PtxProgram;

/** Carries programs for the runtime from a worker to the platform's process. */
public final class Loadables {
  private Loadables() {}

  static JobResult encode(CompiledProgram program, String log) {
    if (program instanceof CpuProgram cpu) {
      // The kernels are described as for PTX, of which there is none.
      Message encoded =
          describe(new PtxProgram("", Abi.CUDA, "", cpu.kernels()))
              .add("bitcode", cpu.bitcode())
              .add("level", cpu.optimizationLevel())
              .add("variables", cpu.variableBytes())
              .add("has-state", cpu.hasState() ? 1 : 0);
      return JobResult.loadable(encoded, cpu.kernels(), cpu.variableBytes(), log);
    }
    var gpu = (PtxProgram) program;
    long variableBytes = ExecutableAnswers.globalVariableBytes(gpu.ptx());
    return JobResult.loadable(describe(gpu), gpu.kernels(), variableBytes, log);
  }

  private static Message describe(PtxProgram program) {
    return new Message()
        .add("ptx", program.ptx())
        .add("description", ProgramJson.of(program).compact());
  }

  /** Has the JVM compile what decodes a program, before a host waits for that. */
  public static void rehearse() {
    Message encoded = describe(GpuBackend.idleProgram());
    for (int round = 0; round < ServiceRehearsal.ROUNDS; round++) {
      decode(encoded);
    }
  }

  public static CompiledProgram decode(Message encoded) {
    PtxProgram described =
        ProgramJson.read(encoded.text("ptx"), Json.parse(encoded.text("description")));
    return encoded.has("bitcode")
        ? new CpuProgram(
            encoded.bytes("bitcode"),
            (int) encoded.number("level"),
            described.kernels(),
            encoded.number("variables"),
            encoded.number("has-state") != 0)
        : described;
  }
}
