package org.cljptx.internal.opencl.build;

import java.util.Map;
import org.cljptx.internal.frontend.options.Extension;
import org.cljptx.internal.opencl.wire.Values;

/** What a device says of the optional features that our compiler and its library provide. */
public final class CompilerFeatures {
  private static final int WARP_SIZE = 32;
  private static final int FIRST_WITH_DOT_PRODUCT = 61;
  private static final long GLOBAL_VARIABLE_BYTES = 16 << 20;

  private CompilerFeatures() {}

  static boolean isFeature(String macro) {
    return macro.startsWith("__opencl_c_");
  }

  /** Adds a macro of the compiler to the list that it belongs in. */
  public static void list(String macro, NamedVersions extensions, NamedVersions features) {
    if (isFeature(macro)) {
      features.add(macro, 3);
    } else {
      extensions.add(macro, macro.equals(Extension.INTEGER_DOT_PRODUCT.macroName()) ? 2 : 1);
    }
  }

  /** Adds to the answers to {@code clGetDeviceInfo}. */
  public static void describe(
      Map<Integer, byte[]> answers, int computeCapability, long workGroupSize, byte[] writeImages) {
    addHalf(answers);
    addAtomics(answers);
    addDotProducts(answers, computeCapability);
    addClocks(answers);
    MatrixVariants.describe(answers, computeCapability);
    addOpenCl2(answers, workGroupSize, writeImages);
  }

  private static void addHalf(Map<Integer, byte[]> answers) {
    answers.put(
        Cl.DEVICE_HALF_FP_CONFIG,
        Values.ulong(Cl.FP_DENORM | Cl.FP_INF_NAN | Cl.FP_ROUND_TO_NEAREST | Cl.FP_FMA));
    answers.put(Cl.DEVICE_PREFERRED_VECTOR_WIDTH_HALF, Values.uint(2));
    answers.put(Cl.DEVICE_NATIVE_VECTOR_WIDTH_HALF, Values.uint(2));
  }

  private static void addAtomics(Map<Integer, byte[]> answers) {
    int memory =
        Cl.DEVICE_ATOMIC_ORDER_RELAXED
            | Cl.DEVICE_ATOMIC_ORDER_ACQ_REL
            | Cl.DEVICE_ATOMIC_ORDER_SEQ_CST
            | Cl.DEVICE_ATOMIC_SCOPE_WORK_GROUP
            | Cl.DEVICE_ATOMIC_SCOPE_DEVICE
            | Cl.DEVICE_ATOMIC_SCOPE_ALL_DEVICES;
    answers.put(Cl.DEVICE_ATOMIC_MEMORY_CAPABILITIES, Values.ulong(memory));
    answers.put(
        Cl.DEVICE_ATOMIC_FENCE_CAPABILITIES,
        Values.ulong(memory | Cl.DEVICE_ATOMIC_SCOPE_WORK_ITEM));
    int updates = Cl.DEVICE_FP_ATOMIC_ADD_EXT | Cl.DEVICE_FP_ATOMIC_MIN_MAX_EXT;
    answers.put(Cl.DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT, Values.ulong(updates));
    answers.put(Cl.DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT, Values.ulong(updates));
    answers.put(
        Cl.DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT,
        Values.ulong(updates | Cl.DEVICE_FP_ATOMIC_LOAD_STORE_EXT));
  }

  private static void addDotProducts(Map<Integer, byte[]> answers, int computeCapability) {
    answers.put(
        Cl.DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR,
        Values.ulong(
            Cl.DEVICE_INTEGER_DOT_PRODUCT_INPUT_4X8BIT_KHR
                | Cl.DEVICE_INTEGER_DOT_PRODUCT_INPUT_4X8BIT_PACKED_KHR));
    // Signed, unsigned and mixed products are one instruction; their saturating forms are not.
    int fast = computeCapability >= FIRST_WITH_DOT_PRODUCT ? Cl.TRUE : 0;
    byte[] accelerated =
        Values.buffer(new byte[6 * Integer.BYTES]).putInt(fast).putInt(fast).putInt(fast).array();
    answers.put(Cl.DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR, accelerated);
    answers.put(
        Cl.DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED_KHR, accelerated);
  }

  private static void addClocks(Map<Integer, byte[]> answers) {
    answers.put(
        Cl.DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR,
        Values.ulong(
            Cl.DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR
                | Cl.DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR
                | Cl.DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR));
  }

  /** What OpenCL 2.0 brought, and 3.0 made optional. */
  private static void addOpenCl2(
      Map<Integer, byte[]> answers, long workGroupSize, byte[] writeImages) {
    answers.put(Cl.DEVICE_MAX_NUM_SUB_GROUPS, Values.uint((int) workGroupSize / WARP_SIZE));
    answers.put(Cl.DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, Values.uint(Cl.TRUE));
    answers.put(Cl.DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT, Values.uint(Cl.TRUE));
    answers.put(Cl.DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT, Values.uint(Cl.TRUE));
    answers.put(Cl.DEVICE_MAX_GLOBAL_VARIABLE_SIZE, Values.ulong(GLOBAL_VARIABLE_BYTES));
    answers.put(
        Cl.DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE, Values.ulong(GLOBAL_VARIABLE_BYTES));
    answers.put(Cl.DEVICE_MAX_READ_WRITE_IMAGE_ARGS, writeImages);
  }
}
