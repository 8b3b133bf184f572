package org.cljptx.internal.frontend.ast;

import java.util.List;
import org.cljptx.internal.frontend.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * A name and the steps that derive its type from the specifiers' type.
 *
 * @param name null in an abstract declarator, which may be wholly empty
 * @param derivations in the order of application: {@code *a[2][3]} is pointer, array of 3, array of
 *     2
 * @param attributes all that are written inside or after the declarator, but for a pointer's spaces
 * @param span its caret is the name, if there is one
 */
public record Declarator(
    @Nullable Identifier name,
    List<Derivation> derivations,
    List<Attribute> attributes,
    Span span) {
  /** One step from a type to a derived type. */
  public sealed interface Derivation {
    Span span();
  }

  /** {@code *}, and the qualifiers and {@code address_space} attributes after it. */
  public record Pointer(List<Keyword> qualifiers, List<Attribute> spaces, Span span)
      implements Derivation {}

  /** {@code keywords} are those inside the brackets of a parameter: qualifiers and static. */
  public record Array(@Nullable Expression length, List<Keyword> keywords, Span span)
      implements Derivation {}

  /** {@code (void)} arrives as written, as one parameter. */
  public record Parameters(List<Parameter> parameters, boolean isVariadic, Span span)
      implements Derivation {}

  /** One parameter of a function declarator. */
  public record Parameter(Specifiers specifiers, Declarator declarator) {}
}
