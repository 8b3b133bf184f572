package org.cljptx.internal.frontend.sema;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.frontend.builtins.Builtin;
import org.cljptx.internal.frontend.builtins.BuiltinTable;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.options.LanguageVersion;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.Linkage;

/** The overloads of built-in functions as symbols, made when a name is first used. */
final class BuiltinFunctions {
  private final LanguageOptions options;
  private final BuiltinTable table;
  private final Map<String, List<FunctionSymbol>> byName = new HashMap<>();

  BuiltinFunctions(LanguageOptions options) {
    this.options = options;
    table = new BuiltinTable(options);
  }

  BuiltinTable table() {
    return table;
  }

  /** The overloads of a name; none if it is not a built-in. */
  List<FunctionSymbol> overloads(String name) {
    List<FunctionSymbol> overloads = byName.get(name);
    if (overloads == null) {
      overloads = new ArrayList<>();
      for (Builtin builtin : table.overloads(name)) {
        overloads.add(symbolFor(builtin));
      }
      byName.put(name, overloads);
    }
    return overloads;
  }

  /**
   * Whether a name is free in 1.2 or in other compilers, so that a program may have its own
   * function of that name.
   */
  boolean givesWay(String name) {
    return table.yields(name)
        || (options.toleratesVersion12() && table.firstVersionWith(name) == LanguageVersion.CL_2_0);
  }

  /**
   * The overloads that compete with the program's own functions. There are none if a plain function
   * takes the place of one that gives way, or if the program has its own meaning for a name that
   * yields.
   */
  List<FunctionSymbol> rivalsOf(String name, List<FunctionSymbol> own) {
    List<FunctionSymbol> overloads = overloads(name);
    if (!own.isEmpty() && !overloads.isEmpty() && table.yields(name) && !extend(own, overloads)) {
      return List.of();
    }
    for (FunctionSymbol function : own) {
      if (!function.is(FunctionSymbol.Trait.OVERLOADABLE)
          && overloads.stream().anyMatch(builtin -> haveSameParameters(builtin, function))
          && givesWay(name)) {
        return List.of();
      }
    }
    return overloads;
  }

  /** Whether the program only adds overloads for types that the built-in does not take. */
  private static boolean extend(List<FunctionSymbol> own, List<FunctionSymbol> builtins) {
    return own.stream()
        .allMatch(
            function ->
                function.is(FunctionSymbol.Trait.OVERLOADABLE)
                    && builtins.stream()
                        .noneMatch(builtin -> haveSameParameters(builtin, function)));
  }

  private static boolean haveSameParameters(FunctionSymbol one, FunctionSymbol other) {
    return one.type().parameters().equals(other.type().parameters());
  }

  private static FunctionSymbol symbolFor(Builtin builtin) {
    FunctionSymbol symbol =
        new FunctionSymbol(
            builtin.name(), builtin.linkName(), builtin.type(), Linkage.EXTERNAL, Span.NONE);
    symbol.add(FunctionSymbol.Trait.OVERLOADABLE);
    if (builtin.isConst()) {
      symbol.add(FunctionSymbol.Trait.CONST);
    }
    return symbol;
  }
}
