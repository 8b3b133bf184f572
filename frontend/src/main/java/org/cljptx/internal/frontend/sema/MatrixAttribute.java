package org.cljptx.internal.frontend.sema;

import static org.cljptx.internal.frontend.diag.MatrixDiagnostic.MATRIX_SHAPE;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.ATTRIBUTE_ARGUMENTS;
import static org.cljptx.internal.frontend.diag.TypeDiagnostic.TYPE_NOT_ALLOWED;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.cljptx.internal.frontend.ast.Attribute;
import org.cljptx.internal.frontend.types.MatrixProduct;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.QualType;
import org.cljptx.internal.frontend.types.ScalarType;

/** Applies {@code coop_mat(scope, rows, columns, use)}, which makes a matrix of a scalar type. */
final class MatrixAttribute {
  static final String NAME = "coop_mat";

  private MatrixAttribute() {}

  static QualType apply(Context context, QualType element, Attribute attribute) {
    if (!MatrixProduct.hasElement(element.type())) {
      return context.invalidType(
          TYPE_NOT_ALLOWED, attribute.span(), element, "a cooperative matrix's elements");
    }
    int[] arguments = new int[4];
    if (attribute.arguments().size() != arguments.length) {
      return refuse(context, attribute, "a scope, rows, columns and a use");
    }
    for (int i = 0; i < arguments.length; i++) {
      OptionalLong value =
          context
              .expressions()
              .integerConstant(attribute.arguments().get(i), "an attribute's argument");
      if (value.isEmpty()) {
        return QualType.ERROR;
      }
      arguments[i] = (int) Math.max(-1, Math.min(value.getAsLong(), Integer.MAX_VALUE));
    }
    // Versions of the draft name the scope in both ways.
    if (arguments[0] != MatrixNames.SUB_GROUP_SCOPE
        && arguments[0] != NameResolver.SUB_GROUP_SCOPE) {
      return refuse(context, attribute, "the scope memory_scope_sub_group");
    }
    MatrixType.Use[] uses = MatrixType.Use.values();
    if (arguments[3] < 0 || arguments[3] >= uses.length) {
      return refuse(context, attribute, "the use CLK_COOPERATIVE_MATRIX_A, _B or _ACCUMULATOR");
    }
    var matrix =
        new MatrixType((ScalarType) element.type(), arguments[1], arguments[2], uses[arguments[3]]);
    return exists(context, matrix, attribute) ? element.withType(matrix) : QualType.ERROR;
  }

  private static boolean exists(Context context, MatrixType matrix, Attribute attribute) {
    if (matrix.possibleRows().contains(matrix.rows())
        && matrix.possibleColumns().contains(matrix.columns())) {
      return true;
    }
    context.report(
        MATRIX_SHAPE,
        attribute.span(),
        matrix.use(),
        matrix.element(),
        matrix.rows(),
        matrix.columns(),
        alternatives(matrix.possibleRows()),
        alternatives(matrix.possibleColumns()));
    return false;
  }

  private static String alternatives(List<Integer> sizes) {
    int last = sizes.size() - 1;
    return sizes.subList(0, last).stream().map(String::valueOf).collect(Collectors.joining(", "))
        + " or "
        + sizes.get(last);
  }

  private static QualType refuse(Context context, Attribute attribute, String wanted) {
    return context.invalidType(ATTRIBUTE_ARGUMENTS, attribute.span(), NAME, wanted);
  }
}
