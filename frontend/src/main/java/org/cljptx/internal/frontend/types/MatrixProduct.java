package org.cljptx.internal.frontend.types;

import static org.cljptx.internal.frontend.types.ScalarType.BFLOAT16;
import static org.cljptx.internal.frontend.types.ScalarType.CHAR;
import static org.cljptx.internal.frontend.types.ScalarType.DOUBLE;
import static org.cljptx.internal.frontend.types.ScalarType.FLOAT;
import static org.cljptx.internal.frontend.types.ScalarType.HALF;
import static org.cljptx.internal.frontend.types.ScalarType.INT;
import static org.cljptx.internal.frontend.types.ScalarType.UCHAR;
import static org.cljptx.internal.frontend.types.ScalarType.UINT;

import java.util.List;

/** The element types of a product {@code A * B + C} that tensor cores compute. */
public record MatrixProduct(ScalarType a, ScalarType b, ScalarType c) {
  public static final List<MatrixProduct> ALL =
      List.of(
          new MatrixProduct(HALF, HALF, HALF),
          new MatrixProduct(HALF, HALF, FLOAT),
          new MatrixProduct(BFLOAT16, BFLOAT16, FLOAT),
          new MatrixProduct(FLOAT, FLOAT, FLOAT),
          new MatrixProduct(DOUBLE, DOUBLE, DOUBLE),
          new MatrixProduct(CHAR, CHAR, INT),
          new MatrixProduct(CHAR, UCHAR, INT),
          new MatrixProduct(UCHAR, CHAR, INT),
          new MatrixProduct(UCHAR, UCHAR, INT),
          new MatrixProduct(UCHAR, UCHAR, UINT));

  public static boolean hasElement(Type type) {
    return ALL.stream().anyMatch(product -> product.a == type || product.c == type);
  }

  /** Whether the factors are rounded to TF32, which a program must ask for. */
  public boolean roundsFactors() {
    return a == FLOAT;
  }

  @Override
  public String toString() {
    return a + " * " + b + " + " + c;
  }
}
