package org.cljptx.internal.frontend.sema;

import java.util.Collection;
import java.util.function.Supplier;
import org.cljptx.internal.frontend.ast.Declaration;
import org.cljptx.internal.frontend.diag.Diagnostics;
import org.cljptx.internal.frontend.options.LanguageOptions;
import org.cljptx.internal.frontend.typed.TranslationUnit;
import org.cljptx.internal.frontend.types.BuiltinTypes;

/** Checks a file one top-level declaration at a time, so that its syntax tree can be dropped. */
public final class Checker {
  private final Context context;

  /** {@code macroNames} is only asked for what a misspelt name may have meant. */
  public Checker(
      LanguageOptions options,
      BuiltinTypes builtinTypes,
      Supplier<Collection<String>> macroNames,
      Diagnostics diagnostics) {
    context = new Context(options, builtinTypes, macroNames, diagnostics);
  }

  /** Whether {@code __has_builtin} holds for a name. */
  public static boolean isBuiltin(String name) {
    return CompilerBuiltins.exists(name);
  }

  /** Whether {@code __has_attribute} holds for a name. */
  public static boolean isAttribute(String name) {
    return AttributeResolver.isKnown(name);
  }

  public void declare(Declaration declaration) {
    context.declarations().check(declaration);
  }

  /** Runs the checks that need the whole file. The result is usable only if nothing was wrong. */
  public TranslationUnit finish() {
    TranslationUnit unit = context.declarations().finish();
    if (context.errorCount() == 0) {
      DivergentBarriers.report(context, unit);
    }
    return unit;
  }
}
