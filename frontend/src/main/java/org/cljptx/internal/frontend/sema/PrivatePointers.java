package org.cljptx.internal.frontend.sema;

import org.cljptx.internal.frontend.types.AddressSpace;
import org.cljptx.internal.frontend.types.FunctionType;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.Type;

/**
 * In 1.2, {@code int *} and {@code private int *} are one type, and programs mix the spellings.
 * Later the first is generic. The two have one representation, so the default language lets either
 * stand for the other.
 */
final class PrivatePointers {
  private PrivatePointers() {}

  static boolean mayBePrivate(PointerType pointer) {
    return pointer.space() == AddressSpace.PRIVATE || pointer.space() == AddressSpace.GENERIC;
  }

  /** A type with the generic address space in place of the private one throughout. */
  static QualType widen(QualType type) {
    QualType widened = type.withType(widen(type.type()));
    return type.space() == AddressSpace.PRIVATE ? widened.in(AddressSpace.GENERIC) : widened;
  }

  static Type widen(Type type) {
    if (type instanceof PointerType pointer) {
      return new PointerType(widen(pointer.pointee()));
    }
    return type instanceof FunctionType function
        ? new FunctionType(
            widen(function.result()),
            function.parameters().stream().map(PrivatePointers::widen).toList(),
            function.isVariadic())
        : type;
  }
}
