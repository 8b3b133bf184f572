package org.cljptx.test.matrix;

/** Some operations on matrices, with their inputs and the results that they must have. */
interface Case {
  void addTo(MatrixKernel kernel);
}
