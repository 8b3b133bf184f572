package org.cljptx.test.toolchain;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.cljptx.internal.backend.ptx.Mnemonic;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.InlineAsm;
import org.cljptx.internal.llvm.Instruction;
import org.cljptx.internal.llvm.IrFunction;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;

/** Replaces the library's inline {@code cvt} instructions with the CPU device's conversions. */
final class ConversionStandIns {
  private static final Map<String, String> ROUNDINGS =
      Map.of("rn", "_rte", "rz", "_rtz", "rp", "_rtp", "rm", "_rtn");

  private final Set<String> definitions = new TreeSet<>();

  void replaceIn(IrModule module) {
    for (IrFunction function : module.definedFunctions()) {
      for (Instruction instruction : function.instructions()) {
        if (instruction instanceof Call call
            && call.callee() instanceof InlineAsm assembly
            && assembly.text().startsWith("cvt.")) {
          call.setCallee(
              module.declare(define(mnemonic(assembly), call.type()), call.functionType()));
        }
      }
    }
  }

  /** The OpenCL C that defines what {@link #replaceIn} has called. */
  String source() {
    return String.join("\n", definitions);
  }

  private static Mnemonic mnemonic(InlineAsm assembly) {
    return new Mnemonic(assembly.text().substring(0, assembly.text().indexOf(' ')));
  }

  /** Returns the stand-in's name. */
  private String define(Mnemonic cvt, IrType resultType) {
    String to = typeName(cvt.modifiers().get(cvt.modifiers().size() - 2));
    String from = typeName(cvt.type());
    String rounding = ROUNDINGS.getOrDefault(cvt.first().substring(0, 2), "");
    String builtin = "convert_" + to + (cvt.has("sat") ? "_sat" : "") + rounding;
    String name = builtin + "_of_" + from;
    // Inline PTX takes and gives a half as its bits.
    String register = resultType.isInteger(Integer.SIZE) ? "int" : bitsIfHalf(to);
    String value = "%s(as_%s(x))".formatted(builtin, from);
    String result = to.equals("half") ? "as_short(" + value + ")" : value;
    definitions.add(
        "%s %s(%s x) { return %s; }".formatted(register, name, bitsIfHalf(from), result));
    return name;
  }

  private static String bitsIfHalf(String type) {
    return type.equals("half") ? "short" : type;
  }

  /** OpenCL C's name for a type of PTX. */
  private static String typeName(String ptx) {
    int rank = Integer.numberOfTrailingZeros(Integer.parseInt(ptx.substring(1)) / Byte.SIZE);
    return ptx.startsWith("f")
        ? List.of("half", "float", "double").get(rank - 1)
        : (ptx.startsWith("u") ? "u" : "") + List.of("char", "short", "int", "long").get(rank);
  }
}
