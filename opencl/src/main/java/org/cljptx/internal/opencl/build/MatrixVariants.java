package org.cljptx.internal.opencl.build;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import org.cljptx.internal.frontend.options.Extension;
import org.cljptx.internal.frontend.types.MatrixProduct;
import org.cljptx.internal.frontend.types.MatrixType;
import org.cljptx.internal.frontend.types.ScalarType;
import org.cljptx.internal.opencl.wire.Values;

/** What a device says of {@code cl_khr_cooperative_matrix}, by the numbers of its draft. */
final class MatrixVariants {
  private static final int FIRST_WITH_DOUBLES = 80;

  /** The library's {@code clGetDeviceCooperativeMatrixInfoKHR} asks for this as device info. */
  private static final int DEFAULT_SUB_GROUP_VARIANTS = 0x1078;

  private static final int POINTER_ALIGNMENT = 0x107A;
  private static final int STRIDE_MULTIPLE = 0x107B;
  private static final int ALIGNMENT_BYTES = 16;

  private static final Map<ScalarType, Integer> COMPONENT_TYPES =
      Map.of(
          ScalarType.HALF, 0,
          ScalarType.FLOAT, 1,
          ScalarType.DOUBLE, 2,
          ScalarType.CHAR, 3,
          ScalarType.INT, 5,
          ScalarType.UCHAR, 7,
          ScalarType.UINT, 9);

  private MatrixVariants() {}

  /** The CPU device, whose compute capability is 0, has every product. */
  static void describe(Map<Integer, byte[]> answers, int computeCapability) {
    var variants = new ByteArrayOutputStream();
    for (MatrixProduct product : MatrixProduct.ALL) {
      boolean isOffered =
          product.a() == ScalarType.DOUBLE
              ? computeCapability >= FIRST_WITH_DOUBLES
              : Extension.COOPERATIVE_MATRIX.isOfferedBy(computeCapability);
      // The draft has no numbers for bfloat16 and TF32.
      boolean hasNumbers = COMPONENT_TYPES.containsKey(product.a()) && !product.roundsFactors();
      if (hasNumbers && (computeCapability == 0 || isOffered)) {
        add(variants, product, 0);
        if (product.c().isInteger()) {
          add(variants, product, Cl.TRUE);
        }
      }
    }
    answers.put(DEFAULT_SUB_GROUP_VARIANTS, variants.toByteArray());
    answers.put(POINTER_ALIGNMENT, Values.uint(ALIGNMENT_BYTES));
    answers.put(STRIDE_MULTIPLE, Values.uint(ALIGNMENT_BYTES));
  }

  /** Writes a {@code cl_device_cooperative_matrix_variant_khr} for each shape. */
  private static void add(ByteArrayOutputStream variants, MatrixProduct product, int saturates) {
    List<Integer> types =
        List.of(product.a(), product.b(), product.c(), product.c()).stream()
            .map(COMPONENT_TYPES::get)
            .toList();
    for (int m : MatrixType.SIDES) {
      for (int n : MatrixType.SIDES) {
        for (int k : MatrixType.depths(product.a())) {
          List.of(m, n, k).forEach(size -> variants.writeBytes(Values.uint(size)));
          types.forEach(type -> variants.writeBytes(Values.uint(type)));
          variants.writeBytes(Values.uint(saturates));
        }
      }
    }
  }
}
