package org.cljptx.internal.frontend.sema;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.cljptx.internal.frontend.source.Limits;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Initializer;
import org.cljptx.internal.frontend.typed.StaticData;
import org.cljptx.internal.frontend.types.RecordType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * The stores of an initialiser. A later one replaces those that it overlaps, but for a whole struct
 * or union of which it replaces only a part.
 */
final class StoreMap {
  private record Union(RecordType type, long offset) {}

  private final NavigableMap<Long, Initializer.Store> byOffset = new TreeMap<>();

  /**
   * By offset, each record that was stored whole and then given new parts, followed by what was
   * stored whole inside it. These happen first.
   */
  private final NavigableMap<Long, List<Initializer.Store>> underlying = new TreeMap<>();

  private final Map<Union, Integer> activeMembers = new HashMap<>();

  /** Nothing is stored from here on, which spares a list in plain order all searches. */
  private long end;

  void put(long offset, Expr value) {
    remove(offset, value.type().size());
    byOffset.put(offset, new Initializer.Store(offset, value));
    end = Math.max(end, offset + value.type().size());
  }

  /** Makes a part zero again. */
  void clear(long offset, Type type) {
    remove(offset, type.size());
    List<Initializer.Store> around = underlyingAt(offset);
    if (around != null) {
      around.add(new Initializer.Store(offset, zero(type)));
    }
  }

  /** Prepares for stores to the parts of an aggregate, whose other parts keep their values. */
  void open(long offset, Type aggregate) {
    Initializer.Store whole = offset < end ? byOffset.get(offset) : null;
    if (whole != null && whole.value().type().equals(aggregate)) {
      byOffset.remove(offset);
      List<Initializer.Store> around = underlyingAt(offset);
      if (around == null) {
        underlying.put(offset, new ArrayList<>(List.of(whole)));
      } else {
        around.add(whole);
      }
    }
  }

  private void remove(long offset, long size) {
    if (offset >= end) {
      return;
    }
    Map.Entry<Long, Initializer.Store> before = byOffset.lowerEntry(offset);
    if (before != null && endOf(before.getValue()) > offset) {
      byOffset.remove(before.getKey());
    }
    byOffset.subMap(offset, offset + size).clear();
    underlying
        .subMap(offset, offset + size)
        .values()
        .removeIf(stores -> endOf(stores.get(0)) <= offset + size);
  }

  private @Nullable List<Initializer.Store> underlyingAt(long offset) {
    Map.Entry<Long, List<Initializer.Store>> entry = underlying.floorEntry(offset);
    return entry != null && endOf(entry.getValue().get(0)) > offset ? entry.getValue() : null;
  }

  private static long endOf(Initializer.Store store) {
    return store.offset() + store.value().type().size();
  }

  private static Expr zero(Type type) {
    Initializer empty = new Initializer(List.of(), null);
    return new Expr.Load(Conversions.temporary(type, empty, Span.NONE), Span.NONE);
  }

  /** Turns to a member of a union, which drops whatever another member was given. */
  void activate(RecordType union, long offset, int member) {
    Integer previous = activeMembers.put(new Union(union, offset), member);
    if (previous != null && previous != member) {
      clear(offset, union);
    }
  }

  /** Whether so many groups of so many stores can be added within the limit. */
  boolean hasRoom(long groups, int each) {
    return groups <= (Limits.INITIALIZER_ELEMENTS - byOffset.size()) / Math.max(each, 1);
  }

  /** Whether every store is evidently of a zero, as in {@code = {0}}. */
  boolean areAllZero() {
    return inOrder().stream().allMatch(store -> isZero(store.value()));
  }

  private static boolean isZero(Expr value) {
    StaticData data = ConstantEvaluator.data(List.of(new Initializer.Store(0, value)));
    return data != null && data.isZero(0, value.type().size());
  }

  List<Initializer.Store> inOrder() {
    List<Initializer.Store> stores = new ArrayList<>();
    underlying.values().forEach(stores::addAll);
    stores.addAll(byOffset.values());
    return stores;
  }
}
