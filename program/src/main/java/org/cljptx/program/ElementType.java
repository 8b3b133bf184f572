package org.cljptx.program;

import java.util.List;
import java.util.Optional;

/**
 * The type of a value or pointee, with typedefs resolved.
 *
 * @param scalar the type of a scalar or of a vector's lanes; empty for any other type
 * @param width the lanes of a vector, or 1
 * @param size the bytes of the whole type, padding included; 0 where that is unknown
 * @param members the numbers in a struct, at any depth, in order. Empty for any other type, and for
 *     a struct that comes from foreign IR, holds a union or a pointer, or has hundreds of members
 */
public record ElementType(Optional<ScalarType> scalar, int width, long size, List<Member> members) {
  /**
   * Scalars side by side in a struct: one, the lanes of a vector, or an array.
   *
   * @param offset where the first lies, in bytes
   * @param scalar the type of each
   * @param count how many there are
   */
  public record Member(long offset, ScalarType scalar, long count) {}

  /** Copies the list. */
  public ElementType {
    members = List.copyOf(members);
  }

  /** A type with no known members. */
  public ElementType(Optional<ScalarType> scalar, int width, long size) {
    this(scalar, width, size, List.of());
  }
}
