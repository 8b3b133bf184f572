package org.cljptx.internal.frontend.diag;

import static org.cljptx.internal.frontend.diag.Template.error;
import static org.cljptx.internal.frontend.diag.Template.note;
import static org.cljptx.internal.frontend.diag.Template.optionalWarning;
import static org.cljptx.internal.frontend.diag.Template.warning;

/** Mistakes in declaring variables, functions and kernels. */
public enum DeclarationDiagnostic implements DiagnosticKind {
  REDEFINITION(error("redefinition of '{0}'")),
  CONFLICTING_TYPES(error("conflicting types for '{0}': '{1}' here, '{2}' before")),
  USE_OVERLOADABLE(note("functions may share a name if they have '__attribute__((overloadable))'")),
  STATIC_AFTER_EXTERNAL(error("static declaration of '{0}' follows one that is not static")),
  PREVIOUS_DECLARATION(note("the previous declaration is here")),
  DECLARED_HERE(note("'{0}' is declared here")),
  DID_YOU_MEAN(note("did you mean '{0}'?")),
  STATIC_ASSERTION(error("static assertion failed{0}")),
  UNUSED_VARIABLE(optionalWarning("unused-variable", "unused variable '{0}'")),
  SET_BUT_UNUSED(
      optionalWarning("unused-but-set-variable", "variable '{0}' is set but never used")),

  NEEDS_CONSTANT_SPACE(
      error(
          "{0} must be in the __constant address space; declare it '__constant', or use"
              + " -cl-std=CL2.0")),
  POINTER_NEEDS_OWN_SPACE(
      note("'__constant' before the '*' is where it points; write another after the '*'")),
  OUTSIDE_KERNEL_SCOPE(
      warning(
          "variable-scope",
          "other compilers allow a {0} variable only in the outermost block of a kernel")),
  CONSTANT_NEEDS_INITIALIZER(error("'{0}' needs an initialiser, as it can never be written")),
  CANNOT_INITIALIZE(error("{0} cannot have an initialiser")),

  KERNEL_RESULT(error("a kernel must return 'void', not '{0}'")),
  KERNEL_POINTER_SPACE(
      error("a kernel's pointer parameter must point to __global, __local or __constant memory")),
  KERNEL_ATTRIBUTE(error("'{0}' has a work-group attribute, but is not a kernel")),
  OFFENDING_MEMBER(note("member '{0}' has type '{1}'"));

  private final Template template;

  DeclarationDiagnostic(Template template) {
    this.template = template;
  }

  @Override
  public Template template() {
    return template;
  }
}
