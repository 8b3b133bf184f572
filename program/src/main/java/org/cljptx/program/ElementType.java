package org.cljptx.program;

import java.util.Optional;

/**
 * The type of a value, a pointee or a member, with typedefs resolved. With neither a scalar nor a
 * struct, all that is known of it is its size.
 *
 * @param scalar the type of a scalar or of a vector's lanes; empty for any other type
 * @param width the lanes of a vector, or 1
 * @param size the bytes of the whole type, padding included; 0 where that is unknown
 * @param struct the members of a struct or union. Empty for any other type, and for a struct that
 *     comes from foreign IR or has thousands of members
 */
public record ElementType(
    Optional<ScalarType> scalar, int width, long size, Optional<StructType> struct) {
  /** A type with no known members. */
  public ElementType(Optional<ScalarType> scalar, int width, long size) {
    this(scalar, width, size, Optional.empty());
  }

  /** A scalar, or a vector of them. Three lanes take the room of four. */
  public static ElementType of(ScalarType scalar, int width) {
    return new ElementType(Optional.of(scalar), width, (width == 3 ? 4L : width) * scalar.size());
  }

  /**
   * A struct or union.
   *
   * @throws IllegalArgumentException if a member lies outside the size
   */
  public static ElementType of(StructType struct, long size) {
    for (StructType.Member member : struct.members()) {
      if (member.offset() < 0 || member.offset() > size - member.size()) {
        throw new IllegalArgumentException(
            "member '" + member.name() + "' lies outside '" + struct.name() + "'");
      }
    }
    return new ElementType(Optional.empty(), 1, size, Optional.of(struct));
  }

  /** A type of which only the size is known. */
  public static ElementType opaque(long size) {
    return new ElementType(Optional.empty(), 1, size);
  }
}
