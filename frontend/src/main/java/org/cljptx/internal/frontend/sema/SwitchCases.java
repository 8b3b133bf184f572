package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.StatementDiagnostic.DUPLICATE_CASE;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.EMPTY_RANGE;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.PREVIOUS_CASE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.cljptx.internal.frontend.ast.Expression;
import org.cljptx.internal.frontend.ast.Statement;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.Expr;
import org.cljptx.internal.frontend.typed.Label;
import org.cljptx.internal.frontend.typed.Stmt;
import org.cljptx.internal.frontend.types.ScalarType;
import org.jspecify.annotations.Nullable;

/** Collects the cases of one switch, and finds those that overlap. */
final class SwitchCases {
  private record Written(Stmt.Case value, Span span) {}

  private final Context context;
  private final ScalarType type;
  private final int statementExpressionDepth;
  private final List<Stmt.Case> cases = new ArrayList<>();
  private final NavigableMap<BigInteger, Written> byFirst = new TreeMap<>();
  private @Nullable Label defaultLabel;
  private Span defaultSpan = Span.NONE;

  SwitchCases(Context context, ScalarType type, int statementExpressionDepth) {
    this.context = context;
    this.type = type;
    this.statementExpressionDepth = statementExpressionDepth;
  }

  int statementExpressionDepth() {
    return statementExpressionDepth;
  }

  Label add(Statement.Case syntax) {
    Label label = new Label("case");
    Optional<BigInteger> low = valueOf(syntax.first());
    Optional<BigInteger> high = syntax.last() == null ? low : valueOf(syntax.last());
    if (low.isEmpty() || high.isEmpty()) {
      return label;
    }
    Stmt.Case added = new Stmt.Case(low.get(), high.get(), label);
    Span span = syntax.first().span();
    Map.Entry<BigInteger, Written> below = byFirst.floorEntry(added.last());
    if (added.first().compareTo(added.last()) > 0) {
      context.report(EMPTY_RANGE, span);
    } else if (below != null && below.getValue().value().last().compareTo(added.first()) >= 0) {
      context
          .report(DUPLICATE_CASE, span, "case value")
          .note(PREVIOUS_CASE, below.getValue().span());
    } else {
      byFirst.put(added.first(), new Written(added, span));
      cases.add(added);
    }
    return label;
  }

  Label addDefault(Span span) {
    if (defaultLabel != null) {
      context.report(DUPLICATE_CASE, span, "'default'").note(PREVIOUS_CASE, defaultSpan);
    }
    defaultLabel = new Label("default");
    defaultSpan = span;
    return defaultLabel;
  }

  Stmt finish(Expr value, Stmt body, Span span) {
    return new Stmt.Switch(value, cases, defaultLabel, body, span);
  }

  private Optional<BigInteger> valueOf(Expression syntax) {
    ExpressionChecker expressions = context.expressions();
    return expressions.exactConstant(expressions.value(syntax), "a case").map(type::wrap);
  }
}
