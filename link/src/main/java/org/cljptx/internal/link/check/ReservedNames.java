package org.cljptx.internal.link.check;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.link.abi.ImageQuery;
import org.cljptx.internal.link.abi.PrintfSymbols;
import org.cljptx.internal.link.diag.LinkError;
import org.cljptx.internal.link.diag.LinkException;
import org.cljptx.internal.link.diag.Origins;
import org.cljptx.internal.link.diag.SymbolNames;
import org.cljptx.internal.llvm.GlobalValue;
import org.cljptx.internal.llvm.IrModule;

/** Refuses a program's own use of the names by which later stages find what they replace. */
public final class ReservedNames {
  private static final String LIBRARY_PREFIX = "__clj_";

  private ReservedNames() {}

  /** Checks a program before the library is linked to it. */
  public static void check(IrModule module) {
    List<LinkError> errors = new ArrayList<>();
    for (GlobalValue symbol : module.symbols()) {
      if (symbol.name().startsWith(LIBRARY_PREFIX)) {
        errors.add(error(symbol, "is reserved for the device library"));
      } else if (PrintfSymbols.isMisdeclared(symbol) || ImageQuery.isMisdeclared(symbol)) {
        errors.add(error(symbol, "of type '" + symbol.valueType() + "' is not supported"));
      }
    }
    LinkException.throwIfAny(errors);
  }

  private static LinkError error(GlobalValue symbol, String complaint) {
    return Origins.error(
        symbol.isUsed() ? symbol.users().get(0) : symbol,
        SymbolNames.quote(symbol) + " " + complaint);
  }
}
