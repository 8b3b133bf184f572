package org.cljptx.internal.frontend.sema;

import java.util.ArrayList;
import java.util.List;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.types.PointerType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.frontend.types.Type;

/**
 * Overload resolution, by the rule of C++ that OpenCL compilers share: the winner is no worse than
 * any other candidate for every argument, and better for one. The user's functions compete with the
 * built-ins of the same name, and win where neither is better.
 */
final class Overloads {

  /**
   * What converting one argument takes; among equal ranks, the smaller change to a pointee wins.
   */
  private record Cost(Compatibility.Rank rank, int pointeeChanges) implements Comparable<Cost> {
    static Cost of(Expr argument, Type parameter, LanguageOptions options) {
      int changes = 0;
      if (argument.type() instanceof PointerType from && parameter instanceof PointerType to) {
        changes += from.pointee().isConst() == to.pointee().isConst() ? 0 : 1;
        changes += from.pointee().isVolatile() == to.pointee().isVolatile() ? 0 : 1;
        changes += from.space() == to.space() ? 0 : 3;
      }
      return new Cost(Compatibility.of(argument, parameter, options).rank(), changes);
    }

    @Override
    public int compareTo(Cost other) {
      return rank == other.rank
          ? Integer.compare(pointeeChanges, other.pointeeChanges)
          : rank.compareTo(other.rank);
    }
  }

  private record Candidate(FunctionSymbol function, boolean isOwn, List<Cost> costs) {
    boolean beats(Candidate other) {
      // Else atomic_add(uint *, 1) would tie with the overload whose int suits the 1.
      if (isDubious() != other.isDubious()) {
        return other.isDubious();
      }
      boolean isBetterSomewhere = isOwn && !other.isOwn;
      for (int i = 0; i < costs.size(); i++) {
        int order = costs.get(i).compareTo(other.costs.get(i));
        if (order > 0) {
          return false;
        }
        isBetterSomewhere |= order < 0;
      }
      return isBetterSomewhere;
    }

    private boolean isDubious() {
      for (Cost cost : costs) {
        if (cost.rank() == Compatibility.Rank.DUBIOUS) {
          return true;
        }
      }
      return false;
    }
  }

  private Overloads() {}

  static Expr call(CallSite site, List<FunctionSymbol> own, List<FunctionSymbol> builtins) {
    if (own.size() + builtins.size() == 1) {
      return site.call(own.isEmpty() ? builtins.get(0) : own.get(0));
    }
    List<Candidate> viable = new ArrayList<>();
    addViable(site, own, true, viable);
    addViable(site, builtins, false, viable);
    if (viable.isEmpty()) {
      return OverloadErrors.noMatch(site, own, builtins);
    }
    Candidate best = viable.get(0);
    for (Candidate candidate : viable) {
      if (candidate.beats(best)) {
        best = candidate;
      }
    }
    List<FunctionSymbol> unbeaten = new ArrayList<>();
    for (Candidate candidate : viable) {
      if (!best.beats(candidate)) {
        unbeaten.add(candidate.function());
      }
    }
    if (unbeaten.size() == 1) {
      return site.call(best.function());
    }
    // Whoever wrote an ordinary function expects C's conversions, whatever built-ins share its
    // name.
    for (FunctionSymbol function : unbeaten) {
      if (!function.is(FunctionSymbol.Trait.OVERLOADABLE)) {
        return site.call(function);
      }
    }
    if (site.arguments().stream().anyMatch(Overloads::isLongLong)) {
      List<Expr> narrowed = site.arguments().stream().map(Conversions::withoutLongLong).toList();
      return call(site.redirect(site.name(), narrowed), own, builtins);
    }
    return best.isDubious()
        ? OverloadErrors.noMatch(site, own, builtins)
        : OverloadErrors.ambiguous(site, rivals(viable));
  }

  private static boolean isLongLong(Expr argument) {
    return argument.type() instanceof ScalarType scalar && scalar.isLongLong();
  }

  /** The candidates that no other beats. */
  private static List<FunctionSymbol> rivals(List<Candidate> viable) {
    return viable.stream()
        .filter(candidate -> viable.stream().noneMatch(other -> other.beats(candidate)))
        .map(Candidate::function)
        .toList();
  }

  private static void addViable(
      CallSite site, List<FunctionSymbol> functions, boolean isOwn, List<Candidate> viable) {
    int count = site.arguments().size();
    for (FunctionSymbol function : functions) {
      List<QualType> parameters = function.type().parameters();
      if (parameters.size() != count) {
        continue;
      }
      List<Cost> costs = new ArrayList<>(count);
      for (int i = 0; i < count; i++) {
        Cost cost = Cost.of(site.argument(i), parameters.get(i).type(), site.context().options());
        if (cost.rank() == Compatibility.Rank.NONE) {
          break;
        }
        costs.add(cost);
      }
      if (costs.size() == count) {
        viable.add(new Candidate(function, isOwn, costs));
      }
    }
  }
}
