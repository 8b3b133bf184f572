package org.cljptx.internal.backend.ptx;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The registers that a function, or a block within it, declares. */
final class Scope {
  private record Family(Variable declaration, boolean isTemporary) {}

  private final @Nullable Scope outer;
  private final Map<String, Register> registers = new HashMap<>();

  /** By their common prefix. {@code %r<9>} declares {@code %r0} to {@code %r8}. */
  private final Map<String, Family> numbered = new HashMap<>();

  Scope(@Nullable Scope outer) {
    this.outer = outer;
  }

  /** Inline PTX may close a block that an earlier piece opened, and that has been forgotten. */
  Scope outerOrSame() {
    return outer == null ? this : outer;
  }

  void declare(String name, boolean isNumbered, Variable declaration, boolean isInline) {
    boolean isTemporary = isInline || outer != null;
    if (isNumbered) {
      numbered.put(name, new Family(declaration, isTemporary));
    } else {
      registers.put(name, new Register(name, declaration, isTemporary));
    }
  }

  @Nullable Register find(String name) {
    Register register = registers.get(name);
    if (register != null) {
      return register;
    }
    int digits = name.length();
    while (digits > 0 && Lexer.isDigit(name.charAt(digits - 1))) {
      digits--;
    }
    Family family = digits < name.length() ? numbered.get(name.substring(0, digits)) : null;
    if (family == null) {
      return outer == null ? null : outer.find(name);
    }
    register = new Register(name, family.declaration(), family.isTemporary());
    registers.put(name, register);
    return register;
  }
}
