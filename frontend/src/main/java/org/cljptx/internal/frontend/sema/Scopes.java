package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.PREVIOUS_DECLARATION;
import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.REDEFINITION;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.cljptx.internal.frontend.ast.Attribute;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/** The nested scopes of ordinary identifiers and of tags. */
final class Scopes {
  /**
   * A struct, union or enum tag.
   *
   * @param isDefined holds from its opening brace on
   * @param attributes those of its declarations so far
   */
  record Tag(
      String keyword, QualType type, boolean isDefined, List<Attribute> attributes, Span span) {}

  /** What one block or parameter list declares. */
  static final class Scope {
    private final Map<String, Binding> names = new LinkedHashMap<>();
    private final Map<String, Tag> tags = new HashMap<>();
  }

  private final Diagnostics diagnostics;
  private final List<Scope> open = new ArrayList<>(List.of(new Scope()));

  /** Functions and variables with linkage, which declarations in different scopes share. */
  private final Map<String, Binding> linked = new HashMap<>();

  /** The variables of the current function whose blocks have ended. */
  private final Map<String, Span> ended = new HashMap<>();

  Scopes(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  Scope enter() {
    open.add(new Scope());
    return innermost();
  }

  /** Runs a check in a scope where only types and enumerators can be declared. */
  <T> T within(Supplier<T> check) {
    enter();
    T result = check.get();
    leave();
    return result;
  }

  /** Brings the tags and enumerators of a function's parameter list into its body. */
  void inherit(Scope parameters) {
    innermost().tags.putAll(parameters.tags);
    parameters.names.forEach(
        (name, binding) -> {
          if (binding instanceof Binding.Enumerator) {
            innermost().names.put(name, binding);
          }
        });
  }

  /** Closes the innermost scope, and returns what was declared in it, in order. */
  Collection<Binding> leave() {
    Collection<Binding> bindings = open.remove(open.size() - 1).names.values();
    for (Binding binding : bindings) {
      if (binding instanceof Binding.Variable variable) {
        ended.put(variable.symbol().name(), variable.span());
      }
    }
    if (isFileScope()) {
      ended.clear();
    }
    return bindings;
  }

  /** Where this function last declared a variable of that name in a block that has ended. */
  @Nullable Span findEnded(String name) {
    return ended.get(name);
  }

  boolean isFileScope() {
    return open.size() == 1;
  }

  /** Whether the innermost scope is the one that a function's parameters and body share. */
  boolean isOutermostBlock() {
    return open.size() == 2;
  }

  @Nullable Binding find(String name) {
    for (int i = open.size() - 1; i >= 0; i--) {
      Binding binding = open.get(i).names.get(name);
      if (binding != null) {
        return binding;
      }
    }
    return null;
  }

  @Nullable Binding findInInnermost(String name) {
    return innermost().names.get(name);
  }

  /** Binds a name in the innermost scope, unless it means something else there. */
  boolean declare(Identifier name, Binding binding) {
    Binding previous = findInInnermost(name.name());
    if (previous != null
        && !(previous instanceof Binding.Erroneous)
        && !isSame(previous, binding)) {
      reportRedefinition(name, previous.span());
      return false;
    }
    innermost().names.put(name.name(), binding);
    return true;
  }

  /** Gives a name that the innermost scope has declared a revised meaning. */
  void revise(Identifier name, Binding binding) {
    innermost().names.put(name.name(), binding);
  }

  /** Gives an enumeration's type to the typedefs that named it before its definition. */
  void completeTypedefs(String tag, Type type) {
    innermost()
        .names
        .replaceAll(
            (name, binding) -> {
              if (binding instanceof Binding.Typedef typedef) {
                QualType.Alias alias = typedef.type().alias();
                if (alias != null && tag.equals(alias.enumeration())) {
                  return new Binding.Typedef(
                      typedef.type().withType(type).named(alias), typedef.span());
                }
              }
              return binding;
            });
  }

  void reportRedefinition(Identifier name, Span previous) {
    diagnostics.report(REDEFINITION, name.span(), name.name()).note(PREVIOUS_DECLARATION, previous);
  }

  /** Silences the uses of a name whose declaration was faulty. */
  void declareErroneous(Identifier name) {
    innermost().names.putIfAbsent(name.name(), new Binding.Erroneous(name.span()));
  }

  /** Silences further uses of an undeclared name in the current function. */
  void silence(String name, Span use) {
    open.get(Math.min(1, open.size() - 1)).names.put(name, new Binding.Erroneous(use));
  }

  /** The function or variable with linkage of that name; {@code fresh} if it is the first. */
  Binding link(String name, Binding fresh) {
    return Objects.requireNonNullElse(linked.putIfAbsent(name, fresh), fresh);
  }

  /** The names in scope whose bindings pass a test. */
  List<String> visibleNames(Predicate<Binding> test) {
    List<String> names = new ArrayList<>();
    for (Scope scope : open) {
      for (Map.Entry<String, Binding> entry : scope.names.entrySet()) {
        if (test.test(entry.getValue())) {
          names.add(entry.getKey());
        }
      }
    }
    return names;
  }

  @Nullable Tag findTag(String name) {
    for (int i = open.size() - 1; i >= 0; i--) {
      Tag tag = open.get(i).tags.get(name);
      if (tag != null) {
        return tag;
      }
    }
    return null;
  }

  @Nullable Tag findTagInInnermost(String name) {
    return innermost().tags.get(name);
  }

  void declareTag(String name, Tag tag) {
    innermost().tags.put(name, tag);
  }

  private Scope innermost() {
    return open.get(open.size() - 1);
  }

  @SuppressWarnings("ReferenceEquality") // A redeclaration brings the very binding from link().
  private static boolean isSame(Binding previous, Binding next) {
    return previous == next
        || (previous instanceof Binding.Typedef first
            && next instanceof Binding.Typedef second
            && first.type().equals(second.type()));
  }
}
