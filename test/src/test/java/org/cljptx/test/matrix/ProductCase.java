package org.cljptx.test.matrix;

import static org.cljptx.test.matrix.Element.BFLOAT16;
import static org.cljptx.test.matrix.Element.CHAR;
import static org.cljptx.test.matrix.Element.DOUBLE;
import static org.cljptx.test.matrix.Element.FLOAT;
import static org.cljptx.test.matrix.Element.HALF;
import static org.cljptx.test.matrix.Element.INT;
import static org.cljptx.test.matrix.Element.UCHAR;
import static org.cljptx.test.matrix.Element.UINT;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.cljptx.test.matrix.Matrix.Use;
import org.cljptx.test.matrix.MatrixKernel.Storage;

/**
 * {@code A * B + C}, with values whose sums are exact in any order, so that all bits must agree.
 */
record ProductCase(Matrix a, Matrix b, Matrix c) implements Case {
  private static final List<List<Element>> TYPES =
      List.of(
          List.of(HALF, HALF, HALF),
          List.of(HALF, HALF, FLOAT),
          List.of(CHAR, CHAR, INT),
          List.of(CHAR, UCHAR, INT),
          List.of(UCHAR, CHAR, INT),
          List.of(UCHAR, UCHAR, INT),
          List.of(UCHAR, UCHAR, UINT),
          List.of(BFLOAT16, BFLOAT16, FLOAT),
          List.of(FLOAT, FLOAT, FLOAT),
          List.of(DOUBLE, DOUBLE, DOUBLE));

  static List<ProductCase> all() {
    List<ProductCase> all = new ArrayList<>();
    for (List<Element> types : TYPES) {
      for (int m : Matrix.SIDES) {
        for (int n : Matrix.SIDES) {
          for (int k : types.get(0).depths()) {
            all.add(
                new ProductCase(
                    new Matrix(types.get(0), m, k, Use.A),
                    new Matrix(types.get(1), k, n, Use.B),
                    new Matrix(types.get(2), m, n, Use.ACCUMULATOR)));
          }
        }
      }
    }
    return all;
  }

  boolean runsOnTuring() {
    return a.element() == HALF || a.element().isInteger();
  }

  @Override
  public void addTo(MatrixKernel kernel) {
    Random random = kernel.random;
    boolean roundsA = random.nextBoolean();
    boolean saturates = c.element().isInteger() && random.nextBoolean();
    double[][] x = a.values((i, j) -> factor(a.element(), roundsA, random));
    double[][] y = b.values((i, j) -> factor(b.element(), !roundsA, random));
    double[][] z = c.values((i, j) -> addend(random));
    double[][] sums =
        c.values(
            (i, j) -> {
              double sum = z[i][j];
              for (int k = 0; k < a.columns(); k++) {
                sum += asFactor(x[i][k]) * asFactor(y[k][j]);
              }
              return saturates ? Math.max(least(), Math.min(sum, least() + 0xffffffffL)) : sum;
            });
    kernel.load("a", a, x, inGlobal(random));
    kernel.load("b", b, y, inGlobal(random));
    kernel.load("c", c, z, inGlobal(random));
    String operand =
        a.element() == FLOAT ? "TF32_CLJ" : saturates ? "SATURATING_ACCUMULATION" : "NONE";
    kernel.expect(
        "coop_mat_mulAdd(a, b, c, CLK_COOPERATIVE_MATRIX_OPERAND_" + operand + ")",
        c,
        sums,
        inGlobal(random));
  }

  private static Storage inGlobal(Random random) {
    return random.nextBoolean() ? Storage.GLOBAL_ROWS : Storage.GLOBAL_COLUMNS;
  }

  /** Of two float factors, one has two bits more than TF32, which gives ties too. */
  private double factor(Element type, boolean needsRounding, Random random) {
    return switch (type) {
      case CHAR -> random.nextInt(-128, 128);
      case UCHAR -> random.nextInt(256);
      case DOUBLE -> random.nextInt(-1 << 20, 1 << 20);
      case FLOAT -> needsRounding ? random.nextInt(-1 << 13, 1 << 13) : random.nextInt(-4, 5);
      default -> c.element() == HALF ? random.nextInt(-4, 5) : random.nextInt(-64, 65) / 8.0;
    };
  }

  /** Integers lie near either end of their range. */
  private double addend(Random random) {
    if (!c.element().isInteger()) {
      return random.nextInt(1, 200) - 100.5;
    }
    int margin = random.nextInt(1 << 19);
    return least() + (random.nextBoolean() ? margin : 0xffffffffL - margin);
  }

  private double least() {
    return c.element() == INT ? Integer.MIN_VALUE : 0;
  }

  /** TF32 has 11 significant bits, and ties round away from zero. */
  private double asFactor(double value) {
    if (a.element() != FLOAT || value == 0) {
      return value;
    }
    double unit = Math.scalb(1.0, Math.getExponent(value) - 10);
    return Math.copySign(Math.floor(Math.abs(value) / unit + 0.5) * unit, value);
  }
}
