package org.cljptx.internal.frontend.codegen;

import org.cljptx.internal.frontend.typed.Initializer;
import org.cljptx.internal.frontend.typed.StaticData;
import org.cljptx.internal.frontend.typed.VariableSymbol;
import org.cljptx.internal.frontend.types.Type;

/** Gives private objects their first values. */
final class Initializers {
  /** An object is sparse if its initialiser names less than one byte in this many. */
  private static final int SPARSENESS = 8;

  private final FunctionContext context;

  Initializers(FunctionContext context) {
    this.context = context;
  }

  void emit(VariableSymbol variable, Initializer initializer) {
    Type type = variable.type().type();
    Address object = context.frame.addressOf(variable);
    StaticData constant = initializer.constant();
    // If the copy is never written, the optimiser reads the constant in its place.
    if (constant != null && !isSparse(initializer, type.size())) {
      fill(variable, constant);
      return;
    }
    if (!covers(initializer, type.size())) {
      fill(variable, new StaticData());
    }
    for (Initializer.Store store : initializer.stores()) {
      context.expressions.store(store.value(), context.memory.offset(object, store.offset()));
    }
  }

  private void fill(VariableSymbol variable, StaticData data) {
    Type type = variable.type().type();
    Address object = context.frame.addressOf(variable);
    if (data.isZero(0, type.size()) && !context.module.nulls.occursIn(type)) {
      context.memory.zero(object, type.size());
    } else {
      Address source = context.module.variables.initialValue(variable, data);
      context.memory.copy(object, source, type.size());
    }
  }

  private static boolean isSparse(Initializer initializer, long size) {
    long stored = 0;
    for (Initializer.Store store : initializer.stores()) {
      stored += store.value().type().size();
    }
    return stored * SPARSENESS < size;
  }

  /** Whether the stores evidently leave no byte that must be zeroed. */
  private static boolean covers(Initializer initializer, long size) {
    long covered = 0;
    for (Initializer.Store store : initializer.stores()) {
      if (store.offset() <= covered) {
        covered = Math.max(covered, store.offset() + store.value().type().size());
      }
    }
    return covered >= size;
  }
}
