package org.cljptx.internal.frontend.types;

import org.jspecify.annotations.Nullable;

/** The type of a value. Equal types are the same type; {@code toString} spells it for users. */
public sealed interface Type
    permits ScalarType,
        VectorType,
        MatrixType,
        PointerType,
        ArrayType,
        RecordType,
        FunctionType,
        AtomicType,
        ImageType,
        SpecialType {
  /** The size in bytes of a complete type. */
  long size();

  /** The alignment in bytes of a complete type. */
  default int alignment() {
    return (int) size();
  }

  /** Whether objects of this type can exist. */
  default boolean isComplete() {
    return true;
  }

  /** The type of a scalar or of a vector's lanes; null for all other types. */
  default @Nullable ScalarType laneType() {
    return null;
  }

  /** The length of a vector; 1 for all other types. */
  default int lanes() {
    return 1;
  }

  /** Whether this is a scalar integer type; {@code bool} is one. */
  default boolean isInteger() {
    return false;
  }

  /** Whether this is a scalar floating type. */
  default boolean isFloating() {
    return false;
  }

  default boolean isVoid() {
    return this == SpecialType.VOID;
  }

  default boolean isError() {
    return this == SpecialType.ERROR;
  }

  default boolean isAggregate() {
    return this instanceof ArrayType || this instanceof RecordType;
  }

  /** Whether this is an image, a sampler or an event: a handle with no visible representation. */
  default boolean isOpaque() {
    return this instanceof ImageType || this == SpecialType.SAMPLER || this == SpecialType.EVENT;
  }
}
