package org.cljptx.internal.frontend.diag;

import static org.cljptx.internal.frontend.diag.Template.advisoryWarning;
import static org.cljptx.internal.frontend.diag.Template.error;
import static org.cljptx.internal.frontend.diag.Template.note;

/** Mistakes in calls. */
public enum CallDiagnostic implements DiagnosticKind {
  NOT_A_FUNCTION(error("a value of type '{0}' cannot be called")),
  ARGUMENT_COUNT(error("too {0} arguments to '{1}': expected {2}, have {3}")),
  INVALID_ARGUMENT(error("'{0}' needs {1}, not '{2}'")),
  INCOMPLETE_IN_CALL(error("cannot call '{0}' while type '{1}' is incomplete")),
  SHUFFLE_LENGTH(error("'__builtin_shufflevector' needs two vectors and 2, 3, 4, 8 or 16 indices")),
  SHUFFLE_LANE(error("a lane's index must be from -1 to {0}")),
  NO_MATCHING_OVERLOAD(error("no matching function for call to '{0}({1})'")),
  AMBIGUOUS_CALL(
      error(
          "the call to '{0}({1})' is ambiguous; cast the arguments to the types of one candidate")),
  CANDIDATE(note("candidate: {0}")),
  UNFIT_CANDIDATE(note("candidate: {0}, but argument {1} is '{2}'")),
  USE_FUNCTION(note("use '{0}' for {1}")),
  USE_FLOAT_ATOMICS(
      note("for floating types, use 'atomic_fetch_{0}' on an 'atomic_{1}' with -cl-std=CL2.0")),
  PARAMETER_HERE(note("parameter {0} of '{1}' is declared here")),
  MORE_CANDIDATES(note("and {0} more")),

  FORMAT_INVALID(advisoryWarning("format", "invalid conversion '{0}' in the format: {1}")),
  FORMAT_TYPE(advisoryWarning("format", "'{0}' prints {1}, but the argument has type '{2}'")),
  FORMAT_TOO_FEW(advisoryWarning("format", "'{0}' has no argument to print")),
  FORMAT_TOO_MANY(advisoryWarning("format-extra-args", "the format does not use this argument"));

  private final Template template;

  CallDiagnostic(Template template) {
    this.template = template;
  }

  @Override
  public Template template() {
    return template;
  }
}
