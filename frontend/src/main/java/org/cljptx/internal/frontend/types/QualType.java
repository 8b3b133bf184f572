package org.cljptx.internal.frontend.types;

import org.jspecify.annotations.Nullable;

/**
 * The type of an object: a {@link Type} with qualifiers and an address space.
 *
 * @param alias the name that the type was written with; it plays no part in equality
 */
public record QualType(
    Type type,
    boolean isConst,
    boolean isVolatile,
    boolean isRestrict,
    AddressSpace space,
    @Nullable Alias alias) {
  public static final QualType ERROR = of(SpecialType.ERROR);

  /**
   * The name of a typedef or an enumeration.
   *
   * @param alignment what an {@code aligned} attribute on the typedef asks for, or 0
   * @param enumeration the tag of the enumeration that this stands for, if it does
   * @param isDeviceSized whether this stands for {@code size_t} or its kin
   * @param isGnuVector whether this stands for a vector that {@code vector_size} made
   */
  public record Alias(
      String name,
      int alignment,
      @Nullable String enumeration,
      boolean isDeviceSized,
      boolean isGnuVector) {
    public static Alias of(String name) {
      return new Alias(name, 0, null, false, false);
    }

    public static Alias ofEnumeration(String tag) {
      return new Alias(tag, 0, tag, false, false);
    }

    public static Alias ofDeviceSized(String name) {
      return new Alias(name, 0, null, true, false);
    }

    public static Alias ofGnuVector(String name) {
      return new Alias(name, 0, null, false, true);
    }

    /** The alias that a typedef of this one gives; a {@code newAlignment} of 0 keeps this one's. */
    public Alias renamed(String newName, int newAlignment) {
      return new Alias(
          newName,
          newAlignment != 0 ? newAlignment : alignment,
          enumeration,
          isDeviceSized,
          isGnuVector);
    }
  }

  public static QualType of(Type type) {
    return new QualType(type, false, false, false, AddressSpace.UNSPECIFIED, null);
  }

  public QualType withConst() {
    return new QualType(type, true, isVolatile, isRestrict, space, alias);
  }

  public QualType withVolatile() {
    return new QualType(type, isConst, true, isRestrict, space, alias);
  }

  public QualType withRestrict() {
    return new QualType(type, isConst, isVolatile, true, space, alias);
  }

  public QualType in(AddressSpace newSpace) {
    return new QualType(type, isConst, isVolatile, isRestrict, newSpace, alias);
  }

  /** This type in {@code fallback}, unless it names a space of its own. */
  public QualType inByDefault(AddressSpace fallback) {
    return space == AddressSpace.UNSPECIFIED ? in(fallback) : this;
  }

  public QualType named(Alias newAlias) {
    return new QualType(type, isConst, isVolatile, isRestrict, space, newAlias);
  }

  /** Another type with the qualifiers and address space of this one. */
  public QualType withType(Type newType) {
    return new QualType(newType, isConst, isVolatile, isRestrict, space, null);
  }

  public QualType unqualified() {
    return new QualType(type, false, false, false, AddressSpace.UNSPECIFIED, alias);
  }

  /** The type of a member or element, declared as {@code part}, of an object of this type. */
  public QualType qualify(QualType part) {
    return new QualType(
        part.type,
        isConst || part.isConst,
        isVolatile || part.isVolatile,
        part.isRestrict || (isRestrict && type instanceof ArrayType),
        space,
        part.alias);
  }

  public int alignment() {
    return alias != null && alias.alignment != 0 ? alias.alignment : type.alignment();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof QualType that
        && isConst == that.isConst
        && isVolatile == that.isVolatile
        && isRestrict == that.isRestrict
        && space == that.space
        && type.equals(that.type);
  }

  @Override
  public int hashCode() {
    return 31 * type.hashCode() + space.hashCode();
  }

  @Override
  public String toString() {
    return TypeSpelling.declare(this, "");
  }
}
