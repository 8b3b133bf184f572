package org.cljptx.internal.frontend.diag;

import static org.cljptx.internal.frontend.diag.Template.advisoryWarning;
import static org.cljptx.internal.frontend.diag.Template.optionalWarning;
import static org.cljptx.internal.frontend.diag.Template.warning;

/** Valid code that seldom means what it says. */
public enum SlipDiagnostic implements DiagnosticKind {
  ASSIGNMENT_AS_CONDITION(
      warning(
          "parentheses",
          "an assignment is used as a condition; write '==' to compare, or add parentheses")),
  PRECEDENCE(
      warning(
          "parentheses",
          "'{0}' is evaluated before '{1}'; add parentheses to say which comes first")),
  CHAINED_COMPARISON(
      advisoryWarning(
          "parentheses",
          "this compares the 0 or 1 that '{0}' gives; join two comparisons with '&&'")),
  NEGATED_OPERAND(
      warning(
          "logical-not-parentheses",
          "'!' is evaluated before '{0}'; add parentheses to say which comes first")),
  CONSTANT_LOGICAL_OPERAND(
      advisoryWarning(
          "constant-logical-operand",
          "this operand of '{0}' is always true; compare it with something, or write '{1}'")),
  SELF_COMPARISON(
      advisoryWarning(
          "tautological-compare", "this compares a value with itself, and is always {0}")),
  REVERSED_ASSIGNMENT(
      warning("reversed-assignment", "'={0}' assigns a signed value; did you mean '{0}='?")),
  EMPTY_BODY(warning("empty-body", "this ';' is the whole body of the '{0}'")),
  UNUSED_VALUE(warning("unused-value", "the result of this expression is unused")),
  UNUSED_COMPARISON(
      warning("unused-value", "the result of this comparison is unused; did you mean '='?")),
  COMMA_FOR_VECTOR(
      warning(
          "unused-value",
          "this is the comma operator, which gives only its last operand; a vector literal is"
              + " written '({0})(...)'")),
  COMMA_IN_INDEX(
      warning(
          "unused-value",
          "this is the comma operator, which gives only its last operand; write '[i][j]'")),
  DIVISION_BY_ZERO(warning("division-by-zero", "integer division by zero")),
  SHIFT_COUNT_WRAPS(
      advisoryWarning(
          "shift-count-overflow",
          "a shift of '{0}' takes its count modulo {1}, so this shifts by {2}")),
  CONSTANT_OVERFLOW(
      warning("integer-overflow", "this overflows 'int' and gives {0}; make an operand 'long'")),
  ENDLESS_COUNTDOWN(
      advisoryWarning(
          "type-limits",
          "a value of type '{0}' is never negative, so this condition always holds")),
  SIZEOF_ARRAY_PARAMETER(
      warning(
          "sizeof-array-argument",
          "parameter '{0}' is a pointer, so 'sizeof' does not give the array's size")),
  MEMORY_ORDER(
      advisoryWarning("atomic-memory-ordering", "this is not a memory order that '{0}' can have")),
  NEVER_ASSIGNED(
      advisoryWarning("uninitialized", "'{0}' is read here, but is never given a value")),
  DOUBLE_PROMOTION(
      optionalWarning(
          "double-promotion",
          "this 'float' expression is computed in 'double' because of a constant; give the constant"
              + " an 'f' suffix"));

  private final Template template;

  SlipDiagnostic(Template template) {
    this.template = template;
  }

  @Override
  public Template template() {
    return template;
  }
}
