package org.cljptx.internal.frontend.diag;

import static org.cljptx.internal.frontend.diag.Template.advisoryWarning;
import static org.cljptx.internal.frontend.diag.Template.error;
import static org.cljptx.internal.frontend.diag.Template.note;
import static org.cljptx.internal.frontend.diag.Template.warning;

/** Mistakes in statements and inline PTX. */
public enum StatementDiagnostic implements DiagnosticKind {
  MISPLACED_STATEMENT(error("'{0}' is not inside {1}")),
  SWITCH_NOT_INTEGER(error("a switch needs an integer, not '{0}'")),
  DUPLICATE_CASE(error("duplicate {0} in this switch")),
  PREVIOUS_CASE(note("the previous one is here")),
  EMPTY_RANGE(warning("empty-range", "this range is empty")),
  UNDECLARED_LABEL(error("use of undeclared label '{0}'")),
  JUMP_INTO_EXPRESSION(error("cannot jump into a statement expression")),
  RETURN_NEEDS_VALUE(error("'{0}' must return a value of type '{1}'")),
  RETURN_HAS_VALUE(error("'{0}' returns 'void' and cannot return a value")),
  MISSING_RETURN(warning("return-type", "'{0}' can reach its end without returning a value")),
  RETURNS_PRIVATE_ADDRESS(
      warning(
          "return-stack-address",
          "the address of '{0}' is returned, but it dies with the function")),
  UNROLL_NEEDS_LOOP(
      advisoryWarning(
          "ignored-pragmas", "an unrolling hint must stand before a loop, and is ignored")),
  NEGATIVE_UNROLL(error("the unrolling count {0} is negative")),

  ASM_CONSTRAINT(
      error(
          "invalid {0} constraint \"{1}\"; PTX has the registers h (16 bits), r (32), l (64), f"
              + " (float) and d (double)")),
  ASM_OPERAND_TYPE(
      error("an operand of type '{0}' does not fit constraint \"{1}\", a {2}-bit register")),
  ASM_OPERAND_REFERENCE(error("'{0}' in the template names no operand")),
  ASM_CLOBBER(error("unknown clobber \"{0}\"; PTX has only \"memory\" and \"cc\""));

  private final Template template;

  StatementDiagnostic(Template template) {
    this.template = template;
  }

  @Override
  public Template template() {
    return template;
  }
}
