package org.cljptx.test.matrix;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** A type of cooperative matrix. */
record Matrix(Element element, int rows, int columns, Use use) {
  static final List<Integer> SIDES = List.of(8, 16, 32);

  enum Use {
    A,
    B,
    ACCUMULATOR
  }

  static List<Matrix> allOf(Element element) {
    List<Matrix> all = new ArrayList<>();
    for (int side : SIDES) {
      for (int depth : element.depths()) {
        all.add(new Matrix(element, side, depth, Use.A));
        all.add(new Matrix(element, depth, side, Use.B));
      }
      SIDES.forEach(columns -> all.add(new Matrix(element, side, columns, Use.ACCUMULATOR)));
    }
    return all;
  }

  double[][] values(ToDoubleBiFunction<Integer, Integer> atRowAndColumn) {
    double[][] values = new double[rows][columns];
    for (int i = 0; i < rows * columns; i++) {
      values[i / columns][i % columns] = atRowAndColumn.applyAsDouble(i / columns, i % columns);
    }
    return values;
  }

  @Override
  public String toString() {
    return "MATRIX(%s, %d, %d, %s)".formatted(element, rows, columns, use);
  }
}
