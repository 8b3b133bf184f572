package org.cljptx.internal.frontend.diag;

import static org.cljptx.internal.frontend.diag.Template.advisoryWarning;
import static org.cljptx.internal.frontend.diag.Template.error;
import static org.cljptx.internal.frontend.diag.Template.note;
import static org.cljptx.internal.frontend.diag.Template.warning;

/** Mistakes in names, operators and literals. */
public enum ExpressionDiagnostic implements DiagnosticKind {
  UNDECLARED(error("use of undeclared identifier '{0}'")),
  UNDECLARED_SUGGESTION(error("use of undeclared identifier '{0}'; did you mean '{1}'?")),
  DECLARED_LATER(note("'{0}' is declared later; move it up, or add a prototype")),
  OUT_OF_SCOPE(note("this '{0}' ended with its block")),
  DEFINE_WITH_OPTION(note("if the host program defines it, pass -D{0}=VALUE")),
  HOST_NAME(error("OpenCL C has no '{0}'; {1}")),
  CUDA_NAME(error("'{0}' is CUDA, not OpenCL C; use {1}")),
  NEEDS_VERSION(error("'{0}' needs -cl-std={1} or later")),
  UNSUPPORTED_FUNCTION(error("'{0}' belongs to {1}, which clj-ptx does not support")),
  FUNCTION_AS_VALUE(error("function '{0}' can only be called; OpenCL C has no function pointers")),
  LONG_DOUBLE_LITERAL(
      advisoryWarning("long-double", "OpenCL C has no 'long double'; this literal is a 'double'")),
  LITERAL_OUT_OF_RANGE(
      warning("literal-range", "this literal is too large for '{0}' and becomes infinity")),

  INVALID_OPERAND(error("invalid operand to '{0}': '{1}'")),
  INVALID_OPERANDS(error("invalid operands to '{0}': '{1}' and '{2}'")),
  SCALAR_OUTRANKS_VECTOR(
      error(
          "the scalar operand of type '{0}' has greater rank than the elements of '{1}'; cast it to"
              + " '{2}'")),
  INCOMPLETE_POINTEE(error("arithmetic on a pointer to incomplete type '{0}'")),
  DISJOINT_ADDRESS_SPACES(
      error("operands of '{0}' point to different address spaces: '{1}' and '{2}'")),
  DISTINCT_POINTERS(
      warning(
          "compare-distinct-pointer-types",
          "operands of '{0}' are distinct pointer types: '{1}' and '{2}'")),
  POINTER_WITH_INTEGER(
      warning(
          "pointer-integer-compare",
          "operands of '{0}' mix a pointer and an integer: '{1}' and '{2}'")),
  FLOATING_CONDITION(
      error("the condition of '?:' cannot have floating type '{0}'; compare it with zero")),
  MASK_MISMATCH(
      error(
          "the condition '{0}' and the result '{1}' of '?:' must have as many lanes, of the same"
              + " size")),
  NOT_ASSIGNABLE(error("this expression is not assignable")),
  ASSIGN_TO_CONST(error("cannot modify an object of read-only type '{0}'")),
  ASSIGN_TO_CONSTANT_SPACE(error("cannot modify an object in the __constant address space")),
  ASSIGN_TO_TYPE(error("cannot assign to an object of type '{0}'")),
  REPEATED_LANES(error("cannot assign to a swizzle that names a component twice")),
  ADDRESS_OF_VALUE(error("cannot take the address of a value of type '{0}'")),
  ADDRESS_OF_LANE(error("cannot take the address of a vector component")),

  NOT_SUBSCRIPTABLE(error("a value of type '{0}' is not an array, a pointer or a vector")),
  INDEX_NOT_INTEGER(error("an index must be an integer, not '{0}'")),
  INDEX_OUT_OF_BOUNDS(
      warning("array-bounds", "index {0} is outside '{1}', which has {2} elements")),
  NO_MEMBERS(error("type '{0}' is not a struct, a union or a vector")),
  NEEDS_ARROW(error("'{0}' is a pointer; did you mean '->'?")),
  NEEDS_DOT(error("'{0}' is not a pointer; did you mean '.'?")),
  NO_SUCH_MEMBER(error("no member named '{0}' in '{1}'")),
  NO_SUCH_MEMBER_SUGGESTION(error("no member named '{0}' in '{1}'; did you mean '{2}'?")),
  BAD_COMPONENT(
      error(
          "'{0}' does not name vector components; use only xyzw, only rgba, 's' and hexadecimal"
              + " digits, or lo, hi, even or odd")),
  COMPONENT_OUT_OF_RANGE(error("component '{0}' is outside '{1}'")),
  BAD_SWIZZLE_LENGTH(error("this swizzle has {0} components; a vector has 2, 3, 4, 8 or 16")),

  VECTOR_PART_TYPE(error("a '{0}' cannot have a part of type '{1}'")),
  VECTOR_PART_COUNT(error("'{0}' needs {1} components, but {2} are given")),
  REINTERPRET_SIZE(
      error("cannot reinterpret '{0}' as '{1}'; both must be scalars or vectors of one size")),
  CONVERT_VECTOR_TYPES(error("cannot convert '{0}' to '{1}'; both must be vectors of one length")),
  INVALID_QUERY(error("cannot apply '{0}' to type '{1}'")),
  NO_ASSOCIATION(error("no association of '_Generic' matches type '{0}'")),
  AMBIGUOUS_ASSOCIATION(error("a second association of '_Generic' matches type '{0}'")),
  OUTSIDE_FUNCTION(error("{0} is only allowed inside a function")),
  NOT_INTEGER_CONSTANT(error("{0} must be an integer constant expression"));

  private final Template template;

  ExpressionDiagnostic(Template template) {
    this.template = template;
  }

  @Override
  public Template template() {
    return template;
  }
}
