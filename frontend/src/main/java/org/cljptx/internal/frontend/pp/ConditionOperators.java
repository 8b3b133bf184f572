package org.cljptx.internal.frontend.pp;

import java.util.List;
import org.cljptx.internal.frontend.lex.Token;
import org.jspecify.annotations.Nullable;

/** The operators of preprocessor conditions that ask about a name or a file. */
final class ConditionOperators {
  /** The names that clang has for the C11 features that are accepted here. */
  private static final List<String> FEATURES =
      List.of("c_alignas", "c_alignof", "c_generic_selections", "c_static_assert");

  private final MacroTable macros;
  private final IncludeStack files;
  private final Capabilities capabilities;

  ConditionOperators(MacroTable macros, IncludeStack files, Capabilities capabilities) {
    this.macros = macros;
    this.files = files;
    this.capabilities = capabilities;
  }

  boolean isDefined(Token name) {
    return macros.find(name.id()) != null;
  }

  /** Returns the operator that an identifier names, or null. */
  @Nullable DynamicMacro operator(Token name) {
    Macro macro = macros.find(name.id());
    return macro == null ? null : macro.dynamic();
  }

  boolean hasInclude(HeaderName name, boolean isNext) {
    return files.exists(name, isNext);
  }

  /** Answers one of the other {@code __has_} operators. */
  boolean has(DynamicMacro operator, String operand) {
    boolean underscored =
        operand.length() > 4 && operand.startsWith("__") && operand.endsWith("__");
    String name = underscored ? operand.substring(2, operand.length() - 2) : operand;
    return switch (operator) {
      case HAS_BUILTIN -> capabilities.isBuiltin().test(operand);
      case HAS_ATTRIBUTE -> capabilities.isAttribute().test(name);
      case HAS_C_ATTRIBUTE -> false; // It asks about the [[name]] syntax.
      default -> FEATURES.contains(name);
    };
  }
}
