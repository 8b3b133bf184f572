package org.cljptx.internal.link.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cljptx.internal.llvm.Call;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.InlineAsm;
import org.cljptx.internal.llvm.IrType;

/**
 * Checks the form of inline PTX in IR, as the front end does in source. LLVM's verifier leaves that
 * to the back end, which aborts.
 */
final class ForeignAssembly {
  private static final Map<String, Integer> REGISTER_BYTES =
      Map.of("b", 1, "c", 2, "h", 2, "r", 4, "f", 4, "l", 8, "d", 8, "q", 16);
  private static final Pattern CLOBBER = Pattern.compile("~\\{\\w+\\}");

  /** Either a whole valid escape, or a lone dollar sign. */
  private static final Pattern ESCAPE =
      Pattern.compile("\\$(?:\\$|\\{:uid\\}|(\\d{1,9})(?!\\d)|\\{(\\d{1,9})\\})?");

  private ForeignAssembly() {}

  /** Names the first part that the back end cannot take, if there is one. */
  static Optional<String> flaw(Call call, InlineAsm assembly, DataLayout layout) {
    List<String> constraints =
        Arrays.stream(assembly.constraints().split(",", -1))
            .filter(each -> !each.isEmpty() && !CLOBBER.matcher(each).matches())
            .toList();
    List<IrType> types = new ArrayList<>(resultTypes(call.type()));
    int results = types.size();
    call.arguments().forEach(argument -> types.add(argument.type()));
    for (int i = 0; i < constraints.size(); i++) {
      String constraint = constraints.get(i);
      if (i >= types.size() || !fits(constraint, types.get(i), types.subList(0, results), layout)) {
        return Optional.of("the constraint '" + constraint + "' on operand " + i);
      }
    }
    for (Matcher escape = ESCAPE.matcher(assembly.text()); escape.find(); ) {
      String number = escape.group(1) != null ? escape.group(1) : escape.group(2);
      if (number == null
          ? escape.group().equals("$")
          : Integer.parseInt(number) >= constraints.size()) {
        return Optional.of("a '$' that names no operand");
      }
    }
    return Optional.empty();
  }

  private static List<IrType> resultTypes(IrType result) {
    if (result.isVoid()) {
      return List.of();
    }
    return result.kind() == IrType.Kind.STRUCT ? result.fields() : List.of(result);
  }

  private static boolean fits(
      String constraint, IrType type, List<IrType> results, DataLayout layout) {
    if (constraint.matches("\\d{1,9}")) {
      int tied = Integer.parseInt(constraint);
      return tied < results.size() && results.get(tied).equals(type);
    }
    if (constraint.matches("[ni]")) {
      return type.isInteger() && type.integerWidth() <= Long.SIZE;
    }
    Integer room = REGISTER_BYTES.get(constraint.replaceFirst("^=&?", ""));
    if (room == null || type.kind() == IrType.Kind.STRUCT || type.kind() == IrType.Kind.ARRAY) {
      return false;
    }
    boolean isNarrowInteger =
        type.isInteger()
            && type.integerWidth() < room * Byte.SIZE
            && !constraint.matches(".*[fdq]");
    return isNarrowInteger || (type.isSized() && layout.sizeOf(type) == room);
  }
}
