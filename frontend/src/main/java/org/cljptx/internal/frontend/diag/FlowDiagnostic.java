package org.cljptx.internal.frontend.diag;

import static org.cljptx.internal.frontend.diag.Template.advisoryWarning;
import static org.cljptx.internal.frontend.diag.Template.note;
import static org.cljptx.internal.frontend.diag.Template.optionalWarning;

/** Mistakes that show in the paths through a function. */
public enum FlowDiagnostic implements DiagnosticKind {
  READ_BEFORE_SET(
      optionalWarning("uninitialized", "'{0}' is read here before it is given a value")),
  SOMETIMES_UNSET(
      optionalWarning("sometimes-uninitialized", "'{0}' is read without a value whenever {1}")),
  UNSET_READ(note("'{0}' is read here")),
  UNCHANGING_CONDITION(
      optionalWarning("for-loop-analysis", "nothing in the loop changes this condition")),
  DIVERGENT_BARRIER(
      advisoryWarning(
          "divergent-barrier",
          "every work-item of a group must reach {0}, but whether one does depends on its ID")),
  DIVERGENT_CONDITION(note("this condition can differ between work-items")),
  BARRIER_IN_CALLEE(note("the barrier is here"));

  private final Template template;

  FlowDiagnostic(Template template) {
    this.template = template;
  }

  @Override
  public Template template() {
    return template;
  }
}
