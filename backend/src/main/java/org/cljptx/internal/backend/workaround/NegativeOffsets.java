package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.REFUSAL;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.pass.PtxPass;
import org.cljptx.internal.backend.ptx.PtxModule;
import org.cljptx.internal.backend.ptx.Variable;

/** In an initialiser, ptxas 13 takes {@code table+-4} but not {@code table-4}. */
@Workaround(
    pass = "negative-offsets",
    tool = PTXAS_13,
    symptom = REFUSAL,
    reproducers = "lit/link/negative-offsets.cl")
public final class NegativeOffsets implements PtxPass {

  @Override
  public void run(PtxModule ptx, PassContext context) {
    for (Variable variable : ptx.variables()) {
      String mended = addOffsets(variable.initializer());
      if (!mended.equals(variable.initializer())) {
        String qualifiers = String.join(" ", variable.qualifiers());
        ptx.replace(
            variable,
            qualifiers + " " + variable.name() + variable.extent() + " = " + mended + ";");
      }
    }
  }

  private static String addOffsets(String initializer) {
    var mended = new StringBuilder();
    int done = 0;
    for (int at = initializer.indexOf('-', 1); at > 0; at = initializer.indexOf('-', at + 1)) {
      char before = initializer.charAt(at - 1);
      if (Character.isJavaIdentifierPart(before) || before == ')') {
        mended.append(initializer, done, at).append('+');
        done = at;
      }
    }
    return done == 0 ? initializer : mended + initializer.substring(done);
  }
}
