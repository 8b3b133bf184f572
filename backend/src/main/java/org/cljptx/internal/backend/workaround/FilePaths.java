package org.cljptx.internal.backend.workaround;

import static org.cljptx.internal.backend.workaround.Workaround.Symptom.REFUSAL;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import java.util.List;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.backend.pass.PtxPass;
import org.cljptx.internal.backend.ptx.Directive;
import org.cljptx.internal.backend.ptx.PtxModule;

/**
 * Writes the path in a {@code .file} directive as one string. ptxas 13 refuses a separate folder,
 * and ends a string at its first quote, escaped or not.
 */
@Workaround(
    pass = "file-paths",
    tool = PTXAS_13,
    symptom = REFUSAL,
    reproducers = "lit/link/foreign-ir.ll -lineinfo")
public final class FilePaths implements PtxPass {

  @Override
  public void run(PtxModule ptx, PassContext context) {
    for (Directive directive : ptx.directives(".file")) {
      List<String> arguments = directive.arguments();
      String file = unquoted(arguments.get(arguments.size() - 1));
      boolean hasFolder = arguments.size() > 2 && !file.startsWith("/");
      String path = hasFolder ? unquoted(arguments.get(1)) + "/" + file : file;
      String escaped = path.replace("\\\\", "\\134").replace("\\\"", "\\042");
      ptx.replace(directive, ".file\t" + arguments.get(0) + " \"" + escaped + "\"");
    }
  }

  private static String unquoted(String string) {
    return string.substring(1, string.length() - 1);
  }
}
