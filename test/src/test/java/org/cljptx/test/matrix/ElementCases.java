package org.cljptx.test.matrix;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.cljptx.test.matrix.Matrix.Use;
import org.cljptx.test.matrix.MatrixKernel.Storage;

/** The operations that treat each element by itself. */
final class ElementCases {
  private static final List<Storage> STORAGES = List.of(Storage.values());

  private ElementCases() {}

  /**
   * Each type of matrix is loaded in {@code ways} of the four ways, and stored in another memory
   * and layout, so that a mistake of the one cannot undo that of the other.
   */
  static List<Case> transfers(int ways) {
    List<Case> cases = new ArrayList<>();
    List<Matrix> types =
        Stream.of(Element.values()).flatMap(e -> Matrix.allOf(e).stream()).toList();
    var random = new Random(1);
    for (Matrix type : types) {
      int first = random.nextInt(STORAGES.size());
      for (int way = first; way < first + ways; way++) {
        Storage from = STORAGES.get(way % STORAGES.size());
        Storage to = STORAGES.get((way + 2) % STORAGES.size());
        cases.add(kernel -> kernel.expect("m", type, load(kernel, "m", type, 127, from), to));
      }
    }
    return cases;
  }

  /** Every pair of element types, with each use and from an accumulator to an A. */
  static List<Case> conversions() {
    List<Case> cases = new ArrayList<>();
    for (Element from : Element.values()) {
      for (Element to : Element.values()) {
        for (Use use : Use.values()) {
          cases.add(kernel -> convert(kernel, from, use, to, use));
        }
        cases.add(kernel -> convert(kernel, from, Use.ACCUMULATOR, to, Use.A));
      }
    }
    return cases;
  }

  /** The operators, with the shortest and the longest shares of each element type. */
  static List<Case> arithmetic() {
    List<Case> cases = new ArrayList<>();
    for (Element element : Element.values()) {
      var longest = new Matrix(element, 32, 32, Use.B);
      var shortest = new Matrix(element, 8, element.depths().get(0), Use.A);
      for (Matrix type : List.of(shortest, longest, new Matrix(element, 8, 8, Use.ACCUMULATOR))) {
        cases.add(kernel -> compute(kernel, type));
      }
    }
    return cases;
  }

  private static void convert(MatrixKernel kernel, Element from, Use was, Element to, Use use) {
    List<Matrix> targets =
        Matrix.allOf(to).stream()
            .filter(type -> type.use() == use)
            .filter(type -> Matrix.allOf(from).contains(like(type, from, was)))
            .toList();
    Matrix target = targets.get(kernel.random.nextInt(targets.size()));
    double[][] values = load(kernel, "m", like(target, from, was), 127, Storage.GLOBAL_ROWS);
    kernel.expect("(" + target + ")m", target, values, Storage.GLOBAL_ROWS);
  }

  private static Matrix like(Matrix shape, Element element, Use use) {
    return new Matrix(element, shape.rows(), shape.columns(), use);
  }

  private static void compute(MatrixKernel kernel, Matrix type) {
    double[][] x = load(kernel, "x", type, 5, Storage.GLOBAL_ROWS);
    // Division by a power of two is exact even where it is approximate.
    double[][] y = type.values((i, j) -> 1 << kernel.random.nextInt(3));
    kernel.load("y", type, y, Storage.GLOBAL_COLUMNS);
    kernel.statement(type + " z = coop_mat_init(50);");
    kernel.statement("z += -(x * y) / y * 2 + 3 * y - x * x;");
    kernel.statement("for (uint i = 0; i < coop_mat_length(z); i++) z[i] += x[i] > y[i] ? 9 : 1;");
    double[][] z =
        type.values(
            (i, j) -> {
              double negated = -x[i][j] * y[i][j];
              double wrapped =
                  switch (type.element()) {
                    case UCHAR -> negated + 0x1p8;
                    case UINT -> negated + 0x1p32;
                    default -> negated;
                  };
              double quotient = Math.floor(wrapped / y[i][j]);
              return 50
                  + quotient * 2
                  + 3 * y[i][j]
                  - x[i][j] * x[i][j]
                  + (x[i][j] > y[i][j] ? 9 : 1);
            });
    kernel.expect("z", type, z, Storage.GLOBAL_ROWS);
  }

  /** Loads whole numbers from 1 to {@code most}. */
  private static double[][] load(
      MatrixKernel kernel, String name, Matrix type, int most, Storage storage) {
    double[][] values = type.values((i, j) -> 1 + kernel.random.nextInt(most));
    kernel.load(name, type, values, storage);
    return values;
  }
}
