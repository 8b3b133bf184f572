package org.cljptx.internal.frontend.diag;

import static org.cljptx.internal.frontend.diag.Template.advisoryWarning;
import static org.cljptx.internal.frontend.diag.Template.error;
import static org.cljptx.internal.frontend.diag.Template.note;
import static org.cljptx.internal.frontend.diag.Template.optionalWarning;
import static org.cljptx.internal.frontend.diag.Template.warning;

/** Faults in directives and in the use of macros. */
public enum PreprocessorDiagnostic implements DiagnosticKind {
  UNKNOWN_DIRECTIVE(error("unknown directive '#{0}'")),
  MISSPELT_DIRECTIVE(error("unknown directive '#{0}'; did you mean '#{1}'?")),
  EXTRA_TOKENS(warning("extra-tokens", "extra tokens at the end of '#{0}'")),
  EXPECTED(error("expected {0} in '{1}'")),
  USER_ERROR(error("{0}")),
  USER_WARNING(warning("#warnings", "{0}")),
  INVALID_LINE_NUMBER(error("'#line' needs a decimal number up to 2147483647")),

  FILE_NOT_FOUND(error("'{0}' file not found; add its folder with -I")),
  HOST_HEADER(
      error(
          "'{0}' file not found: it is a {1} header, and OpenCL C needs none for its built-in"
              + " functions")),
  UNREADABLE_FILE(error("cannot read '{0}': {1}")),

  UNTERMINATED_CONDITIONAL(error("'#{0}' has no '#endif' in this file")),
  WITHOUT_IF(error("'#{0}' without '#if'")),
  AFTER_ELSE(error("'#{0}' after '#else'")),
  ELSE_IS_HERE(note("the '#else' is here")),
  NON_INTEGER_IN_CONDITION(
      error("a preprocessor condition cannot use the floating constant '{0}'")),
  UNDEFINED_FUNCTION_MACRO(
      error("a preprocessor condition cannot call '{0}', which is not a macro")),
  CONDITION_DIVIDES_BY_ZERO(error("division by zero in a preprocessor condition")),

  RESERVED_MACRO_NAME(error("'defined' cannot be the name of a macro")),
  DUPLICATE_MACRO_PARAMETER(error("duplicate macro parameter '{0}'")),
  HASH_WITHOUT_PARAMETER(error("'#' is not followed by a macro parameter")),
  PASTE_AT_EDGE(error("'##' cannot be at either end of a macro")),
  MALFORMED_OPTIONAL(
      error("'__VA_OPT__' needs text in parentheses, with no other '__VA_OPT__' inside")),
  MACRO_REDEFINED(warning("macro-redefined", "'{0}' macro redefined")),
  PREDEFINED_MACRO_REDEFINED(
      warning("macro-redefined", "'{0}' macro redefined; OpenCL C predefines it")),
  MACRO_DEFINED_HERE(note("macro '{0}' is defined here")),
  UNTERMINATED_MACRO_CALL(error("the call of macro '{0}' has no closing ')'")),
  MACRO_ARGUMENT_COUNT(error("too {0} arguments for macro '{1}': expected {2}, have {3}")),
  INVALID_PASTE(error("pasting '{0}' and '{1}' does not give one token")),

  MALFORMED_PRAGMA(warning("ignored-pragmas", "ignoring this pragma; expected '#pragma {0}'")),
  UNKNOWN_PRAGMA(optionalWarning("unknown-pragmas", "ignoring unknown pragma '{0}'")),
  PRAGMA_MESSAGE(advisoryWarning("#pragma-messages", "{0}"));

  private final Template template;

  PreprocessorDiagnostic(Template template) {
    this.template = template;
  }

  @Override
  public Template template() {
    return template;
  }
}
