package org.cljptx.internal.frontend.diag;

import static org.cljptx.internal.frontend.diag.Template.error;

/** Mistakes with cooperative matrices. */
public enum MatrixDiagnostic implements DiagnosticKind {
  MATRIX_SHAPE(
      error("no {0} matrix of '{1}' has the shape {2}x{3}; there are {4} rows by {5} columns")),
  MATRIX_TYPE_UNKNOWN(
      error("the type of '{0}' is unknown here; assign or cast it to a cooperative matrix")),
  MATRIX_LAYOUT(
      error(
          "the layout must be CLK_COOPERATIVE_MATRIX_LAYOUT_ROW_MAJOR or"
              + " CLK_COOPERATIVE_MATRIX_LAYOUT_COLUMN_MAJOR")),
  PRODUCT_SHAPES(error("cannot multiply {0} by {1} and add {2}; the shapes must be MxK, KxN, MxN")),
  PRODUCT_TYPES(error("there is no matrix product '{0}'; there are {1}")),
  PRODUCT_ROUNDS(
      error("tensor cores round 'float' factors to TF32; pass {0} as the fourth argument")),
  PRODUCT_OPERANDS(error("the operands {0} do not apply to the product '{1}'"));

  private final Template template;

  MatrixDiagnostic(Template template) {
    this.template = template;
  }

  @Override
  public Template template() {
    return template;
  }
}
