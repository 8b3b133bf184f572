package org.cljptx.internal.backend.lower;

import java.util.regex.Pattern;
import org.cljptx.internal.backend.pass.ModulePass;
import org.cljptx.internal.backend.pass.PassContext;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.diag.SymbolNames;
import org.cljptx.internal.llvm.GlobalValue;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.Linkage;

/** Renames the symbols whose names PTX forbids or gives a meaning of its own. */
public final class PtxNames implements ModulePass {
  private static final Pattern IDENTIFIER = Pattern.compile("[a-zA-Z][\\w$]*|[_$][\\w$]+");

  /** Words of PTX, names that the back end generates, and functions that the driver defines. */
  private static final Pattern RESERVED =
      Pattern.compile(
          "WARP_SZ|function_name|inlined_at|generic|A7"
              + "|(param|retval|func_retval|prototype_)[0-9]+|.*_param_[0-9]+|__local_depot.*"
              + "|temp_param_reg|\\$L_.*|.*\\$range|vprintf|malloc|free|__assertfail"
              + "|__nv_reservedSMEM.*|__nvvm_reflect(_ocl)?");

  /**
   * The name itself if PTX takes it; else with {@code $hex$} for odd characters, and a last {@code
   * $}.
   */
  public static String legal(String name) {
    if (IDENTIFIER.matcher(name).matches() && !RESERVED.matcher(name).matches()) {
      return name;
    }
    // ptxas knows a stack frame in debug information by the start of its name.
    var legal = new StringBuilder(name.matches("(?s)([0-9$]|__local_depot).*|") ? "_" : "");
    name.codePoints()
        .forEach(
            c -> {
              if (c == '_' || (c < 0x80 && Character.isLetterOrDigit(c))) {
                legal.appendCodePoint(c);
              } else {
                legal.append('$').append(Integer.toHexString(c)).append('$');
              }
            });
    return legal.append('$').toString();
  }

  @Override
  public void run(IrModule module, PassContext context) {
    for (GlobalValue symbol : module.symbols()) {
      if (symbol.isDeclaration() || symbol.linkage() == Linkage.APPENDING) {
        continue;
      }
      if (symbol.linkage().isLocal()) {
        // Compilers join the parts of their own names with dots.
        symbol.setName(legal(symbol.name().replace(".", "_$_")));
      } else {
        renameExported(symbol);
      }
    }
  }

  /** Hosts look it up by its new name, so LLVM must not add a number to make that unique. */
  private static void renameExported(GlobalValue symbol) {
    String name = legal(symbol.name());
    GlobalValue rival = symbol.module().symbol(name);
    if (rival != null && !rival.equals(symbol)) {
      if (!rival.linkage().isLocal()) {
        String both = SymbolNames.quote(symbol) + " and " + SymbolNames.quote(rival);
        throw new LinkException(Origins.error(symbol, both + " would have the same name in PTX"));
      }
      rival.setName(name + "_");
    }
    symbol.setName(name);
  }
}
