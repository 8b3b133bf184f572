package org.cljptx.internal.runtime;

import org.cljptx.internal.program.TypeNames;
import org.cljptx.program.ElementType;
import org.cljptx.program.ScalarType;
import org.cljptx.program.StructType;

/** Decides whether what a buffer is known to hold can be what a pointer points to. */
public final class ElementFit {
  private ElementFit() {}

  /** The message of a refusal continues a sentence whose subject is the parameter. */
  public static void require(ElementType held, ElementType wanted) {
    if (!isAnything(held) && !isAnything(wanted) && !fits(held, wanted)) {
      throw new IllegalArgumentException(
          "got a buffer of " + name(held) + "; as(Layout.BYTE) passes its bytes as they are");
    }
  }

  /** In C, any object may be read as characters. */
  private static boolean isAnything(ElementType type) {
    return type.scalar().map(scalar -> scalar.size() == 1).orElse(type.struct().isEmpty());
  }

  private static boolean fits(ElementType held, ElementType wanted) {
    if (held.scalar().isPresent()) {
      return holds(wanted, held.scalar().get());
    }
    return held.size() == wanted.size()
        && wanted.struct().map(StructType::name).equals(held.struct().map(StructType::name));
  }

  /** Hosts fill structs from arrays of one of their members' types. */
  private static boolean holds(ElementType type, ScalarType scalar) {
    if (type.struct().isPresent()) {
      return type.struct().get().members().stream().anyMatch(each -> holds(each.type(), scalar));
    }
    return type.scalar().map(own -> storeAlike(own, scalar)).orElse(true);
  }

  /** Java has neither unsigned integers nor {@code half}. */
  private static boolean storeAlike(ScalarType one, ScalarType other) {
    return one.size() == other.size()
        && (one.size() == Short.BYTES || Scalars.isFloating(one) == Scalars.isFloating(other));
  }

  private static String name(ElementType type) {
    return type.scalar()
        .map(scalar -> TypeNames.of(scalar, type.width()))
        .orElseGet(() -> type.struct().orElseThrow().name() + " (" + type.size() + " bytes each)");
  }
}
