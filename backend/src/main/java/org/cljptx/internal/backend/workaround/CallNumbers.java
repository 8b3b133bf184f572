package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.INSTABILITY;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import org.cljptx.internal.backend.pass.PtxFunctionPass;
import org.cljptx.internal.backend.ptx.PtxFunction;

/** Removes the comments that number calls, as LLVM 20 counts them across the whole process. */
@Workaround(
    pass = "call-numbers",
    tool = LLVM_20,
    symptom = INSTABILITY,
    reproducers = "lit/abi/struct-arguments.cl")
public final class CallNumbers implements PtxFunctionPass {

  @Override
  public void run(PtxFunction function) {
    function.removeTrailingComments("callseq ");
  }
}
