package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.REFUSAL;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.pass.PtxPass;
import org.cljptx.internal.backend.ptx.Directive;
import org.cljptx.internal.backend.ptx.PtxModule;

/** Writes a quote in a {@code .file} directive in octal, as ptxas 13 ends the string at any. */
@Workaround(
    pass = "file-paths",
    tool = PTXAS_13,
    symptom = REFUSAL,
    reproducers = "lit/link/quoted-path.cl -lineinfo")
public final class FilePaths implements PtxPass {

  @Override
  public void run(PtxModule ptx, PassContext context) {
    for (Directive directive : ptx.directives(".file")) {
      String number = directive.arguments().get(0);
      String path = directive.arguments().get(1);
      String escaped = path.replace("\\\\", "\\134").replace("\\\"", "\\042");
      if (!escaped.equals(path)) {
        ptx.replace(directive, ".file\t" + number + " " + escaped);
      }
    }
  }
}
