package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.DeclarationDiagnostic.DID_YOU_MEAN;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.JUMP_INTO_EXPRESSION;
import static org.cljptx.internal.frontend.diag.StatementDiagnostic.UNDECLARED_LABEL;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.frontend.ast.Identifier;
import org.cljptx.internal.frontend.diag.Diagnostic;
import org.cljptx.internal.frontend.diag.Spelling;
import org.cljptx.internal.frontend.source.Span;
import org.cljptx.internal.frontend.typed.FunctionSymbol;
import org.cljptx.internal.frontend.typed.Label;
import org.jspecify.annotations.Nullable;

/** The state of the function being checked: its labels, and what encloses the current statement. */
final class FunctionBody {
  /** A label or a goto, with the statement expressions around it, outermost first. */
  private record Site(Identifier name, Label label, List<Integer> nesting) {}

  /** A {@code __label__} declaration, and how many blocks are open around it. */
  private record LocalLabel(Identifier name, Label label, int depth) {}

  private final Context context;
  private final FunctionSymbol function;
  private final Map<String, Label> labels = new HashMap<>();
  private final Deque<LocalLabel> localLabels = new ArrayDeque<>();
  private final Map<Label, Site> marks = new LinkedHashMap<>();
  private final List<Site> jumps = new ArrayList<>();
  private final Deque<SwitchCases> switches = new ArrayDeque<>();
  private final List<Integer> nesting = new ArrayList<>();
  private int expressionCount;
  private int blockDepth;
  private int loopDepth;
  private int continueCount;
  private boolean hasLabels;
  private boolean isComplete = true;

  FunctionBody(Context context, FunctionSymbol function) {
    this.context = context;
    this.function = function;
  }

  FunctionSymbol function() {
    return function;
  }

  boolean hasLabels() {
    return hasLabels;
  }

  /** Whether all of the body parsed, so that what it lacks is really missing. */
  boolean isComplete() {
    return isComplete;
  }

  void markIncomplete() {
    isComplete = false;
  }

  void enterBlock() {
    blockDepth++;
  }

  void leaveBlock() {
    while (!localLabels.isEmpty() && localLabels.getFirst().depth() == blockDepth) {
      localLabels.pop();
    }
    blockDepth--;
  }

  void declareLocalLabel(Identifier name) {
    LocalLabel previous = findLocalLabel(name);
    if (previous != null && previous.depth() == blockDepth) {
      context.scopes().reportRedefinition(name, previous.name().span());
    } else {
      localLabels.push(new LocalLabel(name, new Label(name.name()), blockDepth));
    }
  }

  private @Nullable LocalLabel findLocalLabel(Identifier name) {
    for (LocalLabel local : localLabels) {
      if (local.name().name().equals(name.name())) {
        return local;
      }
    }
    return null;
  }

  private Site site(Identifier name) {
    LocalLabel local = findLocalLabel(name);
    Label label = local != null ? local.label() : labels.computeIfAbsent(name.name(), Label::new);
    return new Site(name, label, List.copyOf(nesting));
  }

  Label mark(Identifier name) {
    Site mark = site(name);
    Site previous = marks.putIfAbsent(mark.label(), mark);
    if (previous != null) {
      context.scopes().reportRedefinition(name, previous.name().span());
    }
    hasLabels = true;
    return mark.label();
  }

  Label jumpTo(Identifier name) {
    Site jump = site(name);
    jumps.add(jump);
    return jump.label();
  }

  void checkJumps() {
    for (Site jump : jumps) {
      Site mark = marks.get(jump.label());
      if (mark == null) {
        Diagnostic error = context.report(UNDECLARED_LABEL, jump.name().span(), jump.name().name());
        List<String> others =
            marks.keySet().stream()
                .map(Label::name)
                .filter(name -> !name.equals(jump.name().name()))
                .toList();
        Spelling.closest(jump.name().name(), others)
            .ifPresent(label -> error.note(DID_YOU_MEAN, Span.NONE, label));
      } else if (!jump.nesting().containsAll(mark.nesting())) {
        context.report(JUMP_INTO_EXPRESSION, jump.name().span());
      }
    }
  }

  void enterStatementExpression() {
    nesting.add(expressionCount++);
  }

  void leaveStatementExpression() {
    nesting.remove(nesting.size() - 1);
  }

  int statementExpressionDepth() {
    return nesting.size();
  }

  void enterLoop() {
    loopDepth++;
  }

  void leaveLoop() {
    loopDepth--;
  }

  void noteContinue() {
    continueCount++;
  }

  int continueCount() {
    return continueCount;
  }

  boolean isInLoop() {
    return loopDepth > 0;
  }

  void enterSwitch(SwitchCases cases) {
    hasLabels = true;
    switches.push(cases);
  }

  void leaveSwitch() {
    switches.pop();
  }

  @Nullable SwitchCases innermostSwitch() {
    return switches.peek();
  }
}
