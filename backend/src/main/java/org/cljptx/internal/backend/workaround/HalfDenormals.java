package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.LLVM_20;

import org.cljptx.internal.backend.pass.PtxFunctionPass;
import org.cljptx.internal.backend.ptx.Mnemonic;
import org.cljptx.internal.backend.ptx.PtxFunction;

/**
 * Keeps the denormals of halves. In a function that may flush those of floats, the back end puts
 * {@code .ftz} on the instructions for halves too, which OpenCL does not allow.
 */
@Workaround(
    pass = "half-denormals",
    tool = LLVM_20,
    symptom = WRONG_CODE,
    reproducers = "exec/cases/half-denormals.cl -cl-denorms-are-zero")
public final class HalfDenormals implements PtxFunctionPass {

  @Override
  public void run(PtxFunction function) {
    function.rewrite(
        instruction -> {
          Mnemonic mnemonic = instruction.mnemonic();
          return mnemonic.type().startsWith("f16") && mnemonic.has("ftz")
              ? instruction.renamed(mnemonic.without("ftz"))
              : null;
        });
  }
}
