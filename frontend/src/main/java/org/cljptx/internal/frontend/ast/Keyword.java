package org.cljptx.internal.frontend.ast;

import java.util.Locale;
import org.cljptx.internal.frontend.source.Span;

/** A keyword among declaration specifiers or after a {@code *}, whichever way it was spelled. */
public record Keyword(Kind kind, Span span) {
  /** What a keyword is to the grammar; function specifiers go where storage classes do. */
  public enum Role {
    STORAGE,
    QUALIFIER,
    BASIC_TYPE
  }

  /** The keywords. */
  public enum Kind {
    TYPEDEF(Role.STORAGE),
    EXTERN(Role.STORAGE),
    STATIC(Role.STORAGE),
    AUTO(Role.STORAGE),
    REGISTER(Role.STORAGE),

    KERNEL(Role.STORAGE),
    INLINE(Role.STORAGE),
    NORETURN(Role.STORAGE),

    CONST(Role.QUALIFIER),
    VOLATILE(Role.QUALIFIER),
    RESTRICT(Role.QUALIFIER),

    GLOBAL(Role.QUALIFIER),
    LOCAL(Role.QUALIFIER),
    CONSTANT(Role.QUALIFIER),
    PRIVATE(Role.QUALIFIER),
    GENERIC(Role.QUALIFIER),

    READ_ONLY(Role.QUALIFIER),
    WRITE_ONLY(Role.QUALIFIER),
    READ_WRITE(Role.QUALIFIER),

    VOID(Role.BASIC_TYPE),
    BOOL(Role.BASIC_TYPE),
    CHAR(Role.BASIC_TYPE),
    SHORT(Role.BASIC_TYPE),
    INT(Role.BASIC_TYPE),
    LONG(Role.BASIC_TYPE),
    INT128(Role.BASIC_TYPE),
    HALF(Role.BASIC_TYPE),
    FLOAT(Role.BASIC_TYPE),
    DOUBLE(Role.BASIC_TYPE),
    SIGNED(Role.BASIC_TYPE),
    UNSIGNED(Role.BASIC_TYPE);

    private final Role role;

    Kind(Role role) {
      this.role = role;
    }

    public Role role() {
      return role;
    }

    @Override
    public String toString() {
      return this == INT128 ? "__int128" : name().toLowerCase(Locale.ROOT);
    }
  }
}
