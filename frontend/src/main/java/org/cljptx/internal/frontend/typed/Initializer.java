package org.cljptx.internal.frontend.typed;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How an object gets its first value, with braces and designators resolved to byte offsets. The
 * stores happen in order, and the bytes that none covers are zero.
 *
 * @param constant the resulting bytes, if the object is an aggregate and every store is constant
 */
public record Initializer(List<Store> stores, @Nullable StaticData constant) {
  /** Stores a value at an offset that may be misaligned if packed. */
  public record Store(long offset, Expr value) {}

  /** Initialises the whole object with one value of its type. */
  public static Initializer of(Expr value) {
    return new Initializer(List.of(new Store(0, value)), null);
  }
}
