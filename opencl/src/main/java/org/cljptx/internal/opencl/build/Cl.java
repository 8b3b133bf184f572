package org.cljptx.internal.opencl.build;

/** The numbers of the OpenCL API that we use, by their names without {@code CL_}. */
final class Cl {
  static final int SUCCESS = 0;
  static final int TRUE = 1;
  static final int BUILD_PROGRAM_FAILURE = -11;
  static final int COMPILE_PROGRAM_FAILURE = -15;
  static final int LINK_PROGRAM_FAILURE = -17;
  static final int INVALID_BINARY = -42;
  static final int INVALID_BUILD_OPTIONS = -43;
  static final int INVALID_OPERATION = -59;
  static final int INVALID_COMPILER_OPTIONS = -66;
  static final int INVALID_LINKER_OPTIONS = -67;

  static final int DEVICE_MAX_WORK_GROUP_SIZE = 0x1004;
  static final int DEVICE_MAX_WRITE_IMAGE_ARGS = 0x100F;
  static final int DRIVER_VERSION = 0x102D;
  static final int DEVICE_EXTENSIONS = 0x1030;
  static final int DEVICE_HALF_FP_CONFIG = 0x1033;
  static final int DEVICE_PREFERRED_VECTOR_WIDTH_HALF = 0x1034;
  static final int DEVICE_NATIVE_VECTOR_WIDTH_HALF = 0x103C;
  static final int DEVICE_MAX_READ_WRITE_IMAGE_ARGS = 0x104C;
  static final int DEVICE_MAX_GLOBAL_VARIABLE_SIZE = 0x104D;
  static final int DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE = 0x1054;
  static final int DEVICE_MAX_NUM_SUB_GROUPS = 0x105C;
  static final int DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS = 0x105D;
  static final int DEVICE_EXTENSIONS_WITH_VERSION = 0x1060;
  static final int DEVICE_ATOMIC_MEMORY_CAPABILITIES = 0x1063;
  static final int DEVICE_ATOMIC_FENCE_CAPABILITIES = 0x1064;
  static final int DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT = 0x1068;
  static final int DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT = 0x1069;
  static final int DEVICE_OPENCL_C_FEATURES = 0x106F;
  static final int DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR = 0x1073;
  static final int DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR = 0x1074;
  static final int DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED_KHR = 0x1075;
  static final int DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR = 0x1076;
  static final int DEVICE_COMPUTE_CAPABILITY_MAJOR_NV = 0x4000;
  static final int DEVICE_COMPUTE_CAPABILITY_MINOR_NV = 0x4001;
  static final int DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT = 0x4231;
  static final int DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT = 0x4232;
  static final int DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT = 0x4233;

  static final int FP_DENORM = 1;
  static final int FP_INF_NAN = 1 << 1;
  static final int FP_ROUND_TO_NEAREST = 1 << 2;
  static final int FP_FMA = 1 << 5;

  static final int DEVICE_ATOMIC_ORDER_RELAXED = 1;
  static final int DEVICE_ATOMIC_ORDER_ACQ_REL = 1 << 1;
  static final int DEVICE_ATOMIC_ORDER_SEQ_CST = 1 << 2;
  static final int DEVICE_ATOMIC_SCOPE_WORK_ITEM = 1 << 3;
  static final int DEVICE_ATOMIC_SCOPE_WORK_GROUP = 1 << 4;
  static final int DEVICE_ATOMIC_SCOPE_DEVICE = 1 << 5;
  static final int DEVICE_ATOMIC_SCOPE_ALL_DEVICES = 1 << 6;

  /** Each of these three stands for its {@code GLOBAL} and its {@code LOCAL} bit. */
  static final int DEVICE_FP_ATOMIC_LOAD_STORE_EXT = 1 | 1 << 16;

  static final int DEVICE_FP_ATOMIC_ADD_EXT = DEVICE_FP_ATOMIC_LOAD_STORE_EXT << 1;
  static final int DEVICE_FP_ATOMIC_MIN_MAX_EXT = DEVICE_FP_ATOMIC_LOAD_STORE_EXT << 2;

  static final int DEVICE_INTEGER_DOT_PRODUCT_INPUT_4X8BIT_PACKED_KHR = 1;
  static final int DEVICE_INTEGER_DOT_PRODUCT_INPUT_4X8BIT_KHR = 1 << 1;
  static final int DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR = 1;
  static final int DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR = 1 << 1;
  static final int DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR = 1 << 2;

  static final int PROGRAM_NUM_KERNELS = 0x1167;
  static final int PROGRAM_KERNEL_NAMES = 0x1168;
  static final int PROGRAM_BUILD_STATUS = 0x1181;
  static final int PROGRAM_BUILD_OPTIONS = 0x1182;
  static final int PROGRAM_BUILD_LOG = 0x1183;
  static final int PROGRAM_BINARY_TYPE = 0x1184;
  static final int PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE = 0x1185;

  static final int BUILD_SUCCESS = 0;
  static final int BUILD_NONE = -1;
  static final int BUILD_ERROR = -2;

  static final int PROGRAM_BINARY_TYPE_NONE = 0;
  static final int PROGRAM_BINARY_TYPE_COMPILED_OBJECT = 1;
  static final int PROGRAM_BINARY_TYPE_LIBRARY = 2;
  static final int PROGRAM_BINARY_TYPE_EXECUTABLE = 4;

  static final int KERNEL_FUNCTION_NAME = 0x1190;
  static final int KERNEL_ATTRIBUTES = 0x1195;
  static final int KERNEL_ARG_ADDRESS_QUALIFIER = 0x1196;
  static final int KERNEL_ARG_ACCESS_QUALIFIER = 0x1197;
  static final int KERNEL_ARG_TYPE_NAME = 0x1198;
  static final int KERNEL_ARG_TYPE_QUALIFIER = 0x1199;
  static final int KERNEL_ARG_NAME = 0x119A;
  static final int KERNEL_ARG_ADDRESS_GLOBAL = 0x119B;
  static final int KERNEL_ARG_ADDRESS_LOCAL = 0x119C;
  static final int KERNEL_ARG_ADDRESS_CONSTANT = 0x119D;
  static final int KERNEL_ARG_ADDRESS_PRIVATE = 0x119E;
  static final int KERNEL_ARG_ACCESS_READ_ONLY = 0x11A0;
  static final int KERNEL_ARG_ACCESS_WRITE_ONLY = 0x11A1;
  static final int KERNEL_ARG_ACCESS_READ_WRITE = 0x11A2;
  static final int KERNEL_ARG_ACCESS_NONE = 0x11A3;
  static final int KERNEL_ARG_TYPE_CONST = 1;
  static final int KERNEL_ARG_TYPE_RESTRICT = 1 << 1;
  static final int KERNEL_ARG_TYPE_VOLATILE = 1 << 2;

  private Cl() {}
}
