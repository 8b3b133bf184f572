package org.cljptx.internal.frontend.diag;

import static org.cljptx.internal.frontend.diag.Template.advisoryWarning;
import static org.cljptx.internal.frontend.diag.Template.error;
import static org.cljptx.internal.frontend.diag.Template.note;
import static org.cljptx.internal.frontend.diag.Template.warning;

/** Mistakes in specifiers, declarators, records, enumerations and attributes. */
public enum TypeDiagnostic implements DiagnosticKind {
  SPECIFIER_CONFLICT(error("cannot combine '{0}' with the earlier '{1}'")),
  SPECIFIER_NOT_ALLOWED(error("'{0}' is not allowed on {1}")),
  UNSUPPORTED_IN_OPENCL(error("OpenCL C does not allow {0}")),
  UNSUPPORTED_FEATURE(error("clj-ptx does not support {0}")),
  LONG_LONG(
      advisoryWarning(
          "long-long",
          "'{0}' has 128 bits in OpenCL C; write '{1}' for 64 bits, or '{2}' for 128")),
  LONG_LONG_BUILTIN(
      advisoryWarning(
          "long-long", "'{0}' counts in 128 bits in OpenCL C; write '{1}' for 64 bits")),
  CANNOT_DEDUCE(error("'__auto_type' can only declare a variable that an expression initialises")),
  DEDUCTION_MISMATCH(error("cannot deduce the type of '{0}' from an initialiser of type '{1}'")),
  RESTRICT_NEEDS_POINTER(error("'restrict' needs a pointer, not '{0}'")),
  ACCESS_NEEDS_IMAGE(
      error("'{0}' applies only to images; for a buffer that is only read, write 'const'")),
  HALF_NEEDS_PRAGMA(
      error("a value of type 'half' needs '#pragma OPENCL EXTENSION cl_khr_fp16 : enable'")),
  TYPE_NOT_ALLOWED(error("type '{0}' cannot be used for {1}")),
  USE_FIXED_SIZE(note("the host cannot know its size; use '{0}'")),
  MISSING_STAR(note("for a buffer, declare a pointer: '{0}'")),
  SPACE_NOT_ALLOWED(error("{0} cannot be in the {1} address space")),
  INCOMPLETE_TYPE(error("{0} has incomplete type '{1}'")),
  VARIABLE_LENGTH_ARRAY(
      error(
          "OpenCL C does not allow variable-length arrays; the length must be a constant"
              + " expression")),
  NEGATIVE_LENGTH(error("the array length {0} is negative")),
  TYPE_TOO_LARGE(error("this {0} is too large; the limit is {1} bytes")),
  OVERALIGNED_ELEMENT(error("the size of array element '{0}' is not a multiple of its alignment")),

  TAG_MISMATCH(error("'{0}' was declared as another kind of tag")),
  ENUMERATOR_OUT_OF_RANGE(error("the enumerator's value {0} does not fit its type '{1}'")),
  DUPLICATE_MEMBER(error("duplicate member '{0}'")),
  FLEXIBLE_NOT_LAST(
      error("an array with no length must be the last member of a struct, after another one")),
  DECLARES_NOTHING(warning("missing-declarations", "this declaration declares nothing")),

  UNKNOWN_ATTRIBUTE(advisoryWarning("unknown-attributes", "unknown attribute '{0}' is ignored")),
  MISPLACED_ATTRIBUTE(warning("ignored-attributes", "attribute '{0}' has no effect on {1}")),
  ATTRIBUTE_ARGUMENTS(error("attribute '{0}' takes {1}")),
  GROUP_TOO_LARGE(
      advisoryWarning(
          "work-group-size",
          "no NVIDIA GPU can launch this kernel: a work-group has at most {0} work-items, and at most"
              + " {1} in dimension 2")),
  NO_EXTENSION(
      warning("ignored-pragmas", "'{0}' is ignored, as the names of extensions start with 'cl'")),
  UNKNOWN_EXTENSION(
      advisoryWarning(
          "ignored-pragmas", "unknown or unsupported OpenCL extension '{0}' is ignored"));

  private final Template template;

  TypeDiagnostic(Template template) {
    this.template = template;
  }

  @Override
  public Template template() {
    return template;
  }
}
