package org.cljptx.internal.frontend.diag;

import static org.cljptx.internal.frontend.diag.Template.error;
import static org.cljptx.internal.frontend.diag.Template.note;
import static org.cljptx.internal.frontend.diag.Template.warning;

/** Faults in the syntax of declarations, statements and expressions. */
public enum ParseDiagnostic implements DiagnosticKind {
  EXPECTED_BEFORE(error("expected {0} before {1}")),
  EXPECTED_AFTER(error("expected {0} after {1}")),
  TO_MATCH(note("to match this '{0}'")),

  UNMATCHED_BRACKET(error("this '{0}' closes nothing")),
  BRACE_CLOSED_EARLY(error("statements outside a function; is there a '}' too many above?")),
  ELSE_WITHOUT_IF(error("'else' without an 'if'; check for a stray ';' or missing braces above")),
  SEMICOLON_IN_MACRO(error("the ';' that ends this macro's definition does not belong here")),
  EQUALS_IN_MACRO(error("the '=' that begins this macro's definition does not belong here")),
  SEMICOLON_IN_PRAGMA(warning("extra-tokens", "ignoring the ';' at the end of this pragma")),
  WRONG_SEPARATOR(error("the parts of this list are separated by '{1}', not '{0}'")),
  ELSE_IF(error("OpenCL C has no '{0}'; write 'else if'")),
  MISSING_HASH(error("a directive begins with '#'; write '#{0}'")),
  BODY_WITHOUT_FUNCTION(error("this block is in no function; is there a stray ';' before it?")),
  NOT_A_PARAMETER(error("'{0}' is not in the list of parameters, or already has a type")),
  PARAMETER_WITH_VALUE(error("parameter '{0}' cannot have an initialiser or a width")),
  PARAMETER_WITHOUT_TYPE(error("parameter '{0}' needs a type of its own")),
  BRACES_IN_ASSIGNMENT(
      error("braces can only initialise; assign a compound literal, '(TYPE){...}'")),
  OPERATOR_AS_WORD(error("'{0}' is C++; OpenCL C writes '{1}'")),
  KEYWORD_AS_NAME(error("'{0}' is a keyword of OpenCL C and cannot be a name")),
  TYPE_AS_VALUE(error("expected an expression, but '{0}' is a type")),
  NAME_IN_TYPE(error("a type is wanted here, without the name '{0}'")),
  NESTED_FUNCTION(error("a function cannot be defined inside a function or a struct")),
  DECLARATION_AS_BODY(error("a declaration cannot be the body of '{0}'; put it in braces")),
  LABEL_AT_END(warning("label-at-end", "a label needs a statement after it; add ';'")),
  IMPLICIT_INT(warning("implicit-int", "no type is given, so 'int' is assumed")),
  MISPLACED_PRAGMA(
      warning(
          "ignored-pragmas",
          "ignoring this pragma, which must stand between declarations or statements")),

  UNKNOWN_TYPE(error("unknown type name '{0}'")),
  MISSPELT_TYPE(error("unknown type name '{0}'; did you mean '{1}'?")),
  MISSPELT_KEYWORD(error("unknown name '{0}'; did you mean '{1}'?")),
  UNKNOWN_SPECIFIER(error("unknown name '{0}'; is a macro's definition missing?")),
  TYPE_NEEDS_VERSION(error("'{0}' needs -cl-std=CL2.0 or -cl-std=CL3.0")),
  RESERVED_TYPE(error("OpenCL C reserves the type name '{0}' but has no such type")),

  UNSUPPORTED_FEATURE(error("{0} are not supported")),
  CUDA_SOURCE(error("this is CUDA source, not OpenCL C: '{0}' corresponds to {1}")),
  CPP_SOURCE(error("this is C++ source: OpenCL C has no '{0}'")),
  CPP_REFERENCE(error("references are C++; OpenCL C passes a pointer instead")),
  CONSTRUCTOR_CALL(error("'{0}(...)' is C++ or GLSL; OpenCL C writes '({0})(...)'"));

  private final Template template;

  ParseDiagnostic(Template template) {
    this.template = template;
  }

  @Override
  public Template template() {
    return template;
  }
}
