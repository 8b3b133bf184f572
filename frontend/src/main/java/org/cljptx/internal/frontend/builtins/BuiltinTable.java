package org.cljptx.internal.frontend.builtins;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cljptx.internal.frontend.options.Extension;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.options.LanguageVersion;
import org.cljptx.internal.frontend.types.FunctionType;
import org.jspecify.annotations.Nullable;

/** The built-in functions of one compilation. A name's overloads are made at its first use. */
public final class BuiltinTable {
  private final LanguageOptions options;
  private final SignatureReader signatures = new SignatureReader();
  private final Map<String, List<Builtin>> expanded = new HashMap<>();

  public BuiltinTable(LanguageOptions options) {
    this.options = options;
  }

  /** The overloads of {@code name}; none if it is no built-in here. */
  public List<Builtin> overloads(String name) {
    List<Builtin> overloads = expanded.get(name);
    if (overloads == null) {
      overloads = expand(name);
      expanded.put(name, overloads);
    }
    return overloads;
  }

  /** The names of all built-ins, in the table's order. */
  public Collection<String> names() {
    Set<String> names = new LinkedHashSet<>();
    for (Family family : Families.ALL) {
      if (family.section().isAvailable(options)) {
        names.addAll(family.names());
      }
    }
    return names;
  }

  /** The oldest version of the language in which {@code name} is a built-in, if there is one. */
  public @Nullable LanguageVersion firstVersionWith(String name) {
    LanguageVersion first = null;
    for (Family family : Families.candidatesFor(name)) {
      Section section = family.section();
      if (section.suits(options.purpose())
          && !family.choicesNamed(name).isEmpty()
          && (first == null || first.isAtLeast(section.since()))) {
        first = section.since();
      }
    }
    return first;
  }

  /** Whether {@code name} is one that other compilers leave to programs. */
  public boolean yields(String name) {
    for (Family family : Families.candidatesFor(name)) {
      if (family.section().yields() && !family.choicesNamed(name).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private List<Builtin> expand(String name) {
    List<Builtin> overloads = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (Family family : Families.candidatesFor(name)) {
      if (!family.section().isAvailable(options)) {
        continue;
      }
      for (Bindings bindings : family.choicesNamed(name)) {
        String signature = bindings.substitute(family.signature());
        if (suitsPointers(signature) && seen.add(signature)) {
          overloads.add(overload(name, signatures.read(signature), family, bindings));
        }
      }
    }
    return List.copyOf(overloads);
  }

  /**
   * Where either pointer stands for the other, the generic overload serves both. A private one
   * would beat a program's own function that takes a plain pointer.
   */
  private boolean suitsPointers(String signature) {
    if (options.toleratesVersion12()) {
      return !signature.contains("private");
    }
    return options.has(Extension.FEATURE_GENERIC_ADDRESS_SPACE) || !signature.contains("generic");
  }

  private static Builtin overload(
      String name, FunctionType type, Family family, Bindings bindings) {
    Section section = family.section();
    return new Builtin(
        name,
        type,
        section.isNvvm()
            ? "llvm".concat(name.substring(1).replace('_', '.'))
            : Mangler.mangle(name, type.parameters()),
        section.isConst(),
        section.isLanewise() ? bindings.with("N", "1").substitute(family.name()) : null);
  }
}
