package org.cljptx.internal.link.abi;

import java.util.List;
import org.cljptx.internal.link.target.AddressSpace;
import org.cljptx.internal.llvm.GlobalValue;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrType;

/** The printing functions that a program declares and the device defines. */
public final class PrintfSymbols {
  private PrintfSymbols() {}

  public static boolean provides(String function) {
    return function.equals("printf") || function.equals("vprintf");
  }

  /** Whether a symbol leaves its definition to the device, but has the wrong type for that. */
  public static boolean isMisdeclared(GlobalValue symbol) {
    return symbol.isDeclaration()
        && provides(symbol.name())
        && !(symbol instanceof IrFunction function && isPrintLike(function));
  }

  private static boolean isPrintLike(IrFunction function) {
    List<IrType> parameters = function.valueType().parameterTypes();
    if (!function.valueType().returnType().isInteger(Integer.SIZE)) {
      return false;
    }
    if (function.name().equals("printf")) {
      return parameters.size() == 1 && parameters.get(0).isPointer();
    }
    return parameters.size() == 2
        && parameters.stream().allMatch(type -> type.isPointer(AddressSpace.GENERIC))
        && !function.valueType().isVariadic();
  }
}
