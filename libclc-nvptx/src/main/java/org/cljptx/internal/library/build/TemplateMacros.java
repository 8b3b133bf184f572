package org.cljptx.internal.library.build;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.cljptx.internal.frontend.builtins.Domain;
import org.cljptx.internal.frontend.types.ScalarType;

/** The macros that describe a template variable's value; docs/library.md lists them. */
final class TemplateMacros {
  private TemplateMacros() {}

  static Map<String, String> describe(String variable, String value) {
    Map<String, String> macros = new LinkedHashMap<>();
    macros.put(variable, value);
    macros.put(variable + "_IS_" + value, "1");
    if (Domain.expand("any").contains(value)) {
      macros.put(variable + "_SUFFIX", value.equals("1") ? "" : value);
    } else if (Domain.expand("arithmetic").contains(value) || value.equals("bfloat16")) {
      properties(ScalarType.valueOf(value.toUpperCase(Locale.ROOT)))
          .forEach((property, body) -> macros.put(variable + "_" + property, body.toString()));
    }
    return macros;
  }

  private static Map<String, Object> properties(ScalarType type) {
    Map<String, Object> properties = new LinkedHashMap<>();
    properties.put("BITS", type.bits());
    properties.put("DIGITS", digits(type));
    properties.put("IS_FLOAT", type.isFloating() ? 1 : 0);
    properties.put("IS_SIGNED", type.isSigned() ? 1 : 0);
    properties.put("SIGNED", ScalarType.integer(type.size(), true));
    properties.put("UNSIGNED", ScalarType.integer(type.size(), false));
    properties.put(
        "LLVM",
        (type.isFloating() && type != ScalarType.BFLOAT16 ? "\"f" : "\"i") + type.bits() + "\"");
    String max = limitPrefix(type) + "_MAX";
    properties.put("MAX", max);
    if (type.isFloating()) {
      properties.put("MIN", "(-" + max + ")");
    } else {
      properties.put("MIN", type.isSigned() ? limitPrefix(type) + "_MIN" : "0");
      if (type.size() < Long.BYTES) {
        properties.put("WIDE", ScalarType.integer(2 * type.size(), type.isSigned()));
      }
    }
    return properties;
  }

  /** The bits of precision, without the sign. */
  private static int digits(ScalarType type) {
    return switch (type) {
      case BFLOAT16 -> 8;
      case HALF -> 11;
      case FLOAT -> 24;
      case DOUBLE -> 53;
      default -> type.isSigned() ? type.bits() - 1 : type.bits();
    };
  }

  private static String limitPrefix(ScalarType type) {
    return switch (type) {
      case SHORT -> "SHRT";
      case USHORT -> "USHRT";
      case FLOAT -> "FLT";
      case DOUBLE -> "DBL";
      default -> type.name();
    };
  }
}
