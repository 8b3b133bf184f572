package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.TypeDiagnostic.NO_EXTENSION;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.UNKNOWN_EXTENSION;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Predicate;
import org.cljptx.internal.frontend.ast.Declaration;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.options.Extension;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.jspecify.annotations.Nullable;

/** The state that pragmas set. */
final class Pragmas {
  private record SavedPacking(@Nullable String label, int limit) {}

  private final Diagnostics diagnostics;
  private final Deque<SavedPacking> packStack = new ArrayDeque<>();
  private int packLimit;
  private boolean mayContract;
  private boolean isHalfEnabled;

  Pragmas(LanguageOptions options, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    mayContract = !options.isLibrary();
    isHalfEnabled = options.isLibrary();
  }

  /** Only half precision waits for its pragma: every other extension is always on. */
  void apply(Declaration.ExtensionPragma pragma) {
    String name = pragma.extension().name();
    if (name.equals("all") || name.equals(Extension.FP16.macroName())) {
      isHalfEnabled = pragma.enable();
    } else if (Arrays.stream(Extension.values()).noneMatch(e -> e.macroName().equals(name))) {
      // Another compiler may know a well-formed name, so -Werror spares that.
      var kind = name.startsWith("cl") ? UNKNOWN_EXTENSION : NO_EXTENSION;
      diagnostics.report(kind, pragma.extension().span(), name);
    }
  }

  void apply(Declaration.PackPragma pragma) {
    if (pragma.action() == Declaration.PackAction.PUSH) {
      packStack.push(new SavedPacking(pragma.label(), packLimit));
    } else if (pragma.action() == Declaration.PackAction.POP) {
      restorePacking(pragma.label());
    } else {
      packLimit = 0;
    }
    packLimit = Objects.requireNonNullElse(pragma.alignment(), packLimit);
  }

  /** Pops through the latest entry that has the label, if there is such an entry. */
  private void restorePacking(@Nullable String label) {
    Predicate<SavedPacking> isWanted = saved -> label == null || label.equals(saved.label());
    if (packStack.stream().anyMatch(isWanted)) {
      while (!isWanted.test(packStack.element())) {
        packStack.pop();
      }
      packLimit = packStack.pop().limit();
    }
  }

  int packLimit() {
    return packLimit;
  }

  boolean mayContract() {
    return mayContract;
  }

  void setMayContract(boolean on) {
    mayContract = on;
  }

  boolean isHalfEnabled() {
    return isHalfEnabled;
  }
}
