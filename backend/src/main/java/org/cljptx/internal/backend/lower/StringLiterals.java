package org.cljptx.internal.backend.lower;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.cljptx.internal.backend.analysis.LinearAddress;
import org.cljptx.internal.link.analysis.Effects;
import org.cljptx.internal.llvm.Constants;
import org.cljptx.internal.llvm.DataLayout;
import org.cljptx.internal.llvm.GlobalVariable;
import org.cljptx.internal.llvm.IrModule;
import org.cljptx.internal.llvm.IrType;
import org.cljptx.internal.llvm.Value;
import org.jspecify.annotations.Nullable;

/** The strings in a module's read-only variables, which may be rows or members of tables. */
final class StringLiterals {
  private final DataLayout layout;
  private final Constants constants;

  /** Each variable's arrays of characters, by their offsets. */
  private final Map<GlobalVariable, NavigableMap<Long, byte[]>> contents = new HashMap<>();

  StringLiterals(IrModule module) {
    layout = module.dataLayout();
    constants = module.context().constants();
  }

  /** The string at a constant address, a char for each byte. */
  @Nullable String textAt(Value pointer) {
    if (!pointer.isConstant() || !(Effects.baseOf(pointer) instanceof GlobalVariable variable)) {
      return null;
    }
    LinearAddress address = LinearAddress.of(pointer, layout);
    if (!address.variablePart().equals(LinearAddress.of(variable, layout).variablePart())) {
      return null;
    }
    Map.Entry<Long, byte[]> array = byteArrays(variable).floorEntry(address.offset());
    if (array == null || address.offset() - array.getKey() >= array.getValue().length) {
      return null;
    }
    int start = (int) (address.offset() - array.getKey());
    String text = new String(array.getValue(), ISO_8859_1) + '\0';
    return text.substring(start, text.indexOf('\0', start));
  }

  /** The addresses at which a variable's arrays of characters start. */
  List<Value> in(GlobalVariable variable) {
    return byteArrays(variable).keySet().stream()
        .map(offset -> constants.offset(variable, offset))
        .toList();
  }

  private NavigableMap<Long, byte[]> byteArrays(GlobalVariable variable) {
    return contents.computeIfAbsent(variable, this::findByteArrays);
  }

  private NavigableMap<Long, byte[]> findByteArrays(GlobalVariable variable) {
    NavigableMap<Long, byte[]> arrays = new TreeMap<>();
    Value initializer = variable.initializer();
    if (variable.isReadOnly() && initializer != null) {
      collect(initializer, 0, arrays);
    }
    return arrays;
  }

  private void collect(Value constant, long offset, Map<Long, byte[]> arrays) {
    IrType type = constant.type();
    byte[] bytes = constant.asBytes();
    if (bytes != null) {
      arrays.put(offset, bytes);
    } else if (type.kind() == IrType.Kind.STRUCT || type.kind() == IrType.Kind.ARRAY) {
      for (int i = 0; i < constant.operandCount(); i++) {
        collect(constant.operand(i), offset + layout.offsetOf(type, i), arrays);
      }
    }
  }
}
