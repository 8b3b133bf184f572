package org.cljptx.internal.frontend.sema;

import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.InitializerSyntax;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * An initialiser that is to be checked once: a second time would repeat its messages and labels.
 *
 * @param checked its value, if that was needed first to deduce the variable's type
 */
record InitialValue(InitializerSyntax syntax, @Nullable Expr checked) {
  static @Nullable InitialValue of(@Nullable InitializerSyntax syntax) {
    return syntax == null ? null : new InitialValue(syntax, null);
  }

  /** The value of an initialiser without braces. */
  Expr value(Context context, Type wanted) {
    return checked != null ? checked : context.expressions().valueFor(wanted, (Expression) syntax);
  }
}
