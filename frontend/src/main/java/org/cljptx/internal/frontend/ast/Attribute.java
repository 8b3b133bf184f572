package org.cljptx.internal.frontend.ast;

import java.util.List;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * One attribute of an {@code __attribute__((...))} list. {@code _Alignas(x)} is {@code aligned}.
 *
 * @param name without the underscores of a spelling such as {@code __packed__}
 * @param typeArgument the argument, if it is a type, as in {@code vec_type_hint}
 */
public record Attribute(
    String name, List<Expression> arguments, @Nullable TypeName typeArgument, Span span) {
  /** The name of the attribute that, like a qualifier, belongs to the place where it is written. */
  public static final String ADDRESS_SPACE = "address_space";
}
