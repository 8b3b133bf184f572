package org.cljptx.internal.backend.workaround;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.cljptx.internal.backend.workaround.Workaround.Symptom.WRONG_CODE;
import static org.cljptx.internal.backend.workaround.Workaround.Tool.PTXAS_13;

import java.util.regex.Pattern;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.llvm.IrModule;

/**
 * Changes the debug information that ptxas would refuse or get wrong. The C API can neither erase a
 * debug record nor rename a function's description, so this goes through text.
 */
@Workaround(
    pass = "debug-repairs",
    tool = PTXAS_13,
    symptom = WRONG_CODE,
    reproducers = {"lit/link/described-registers.cl -g", "lit/link/debug-frame-name.cl -g -O0"})
public final class DebugRepairs implements ModulePass {
  /**
   * Where a variable is, if in a register or in pieces. ptxas 13 may overwrite a register that is
   * still in use once it is described, and refuses {@code DW_OP_piece}.
   */
  private static final Pattern UNFIT_LOCATION =
      Pattern.compile("^ +#dbg_(?:value|assign|.*DW_OP_LLVM_fragment).*\n", Pattern.MULTILINE);

  /** ptxas looks a function's name up among the symbols, and must not find a stack frame. */
  private static final Pattern NAMED_LIKE_A_FRAME =
      Pattern.compile("!DISubprogram\\(name: \"__local_depot[0-9]+");

  /** Each unit would write its own tables of names, and ptxas takes each section only once. */
  private static final Pattern UNIT =
      Pattern.compile(
          "^(![0-9]+ = distinct !DICompileUnit\\(.*?)(?:, nameTableKind: \\w+(.*))?\\)$",
          Pattern.MULTILINE);

  @Override
  public void run(IrModule module, PassContext context) {
    if (module.namedMetadata("llvm.dbg.cu").isEmpty()) {
      return;
    }
    String text = module.toString();
    String repaired =
        NAMED_LIKE_A_FRAME.matcher(UNFIT_LOCATION.matcher(text).replaceAll("")).replaceAll("$0_");
    repaired = UNIT.matcher(repaired).replaceAll("$1$2, nameTableKind: None)");
    if (!repaired.equals(text)) {
      context.replaceModule(module.context().parse("", repaired.getBytes(UTF_8)));
    }
  }
}
