package org.cljptx.internal.opencl.build;

/** The numbers of the OpenCL API that we use, by their names without {@code CL_}. */
public final class Cl {
  public static final int SUCCESS = 0;
  public static final int TRUE = 1;
  public static final int BUILD_PROGRAM_FAILURE = -11;
  public static final int COMPILE_PROGRAM_FAILURE = -15;
  public static final int LINK_PROGRAM_FAILURE = -17;
  public static final int INVALID_BINARY = -42;
  public static final int INVALID_BUILD_OPTIONS = -43;
  public static final int INVALID_OPERATION = -59;
  public static final int INVALID_COMPILER_OPTIONS = -66;
  public static final int INVALID_LINKER_OPTIONS = -67;

  public static final int DEVICE_TYPE = 0x1000;
  public static final int DEVICE_VENDOR_ID = 0x1001;
  public static final int DEVICE_MAX_COMPUTE_UNITS = 0x1002;
  public static final int DEVICE_MAX_WORK_ITEM_DIMENSIONS = 0x1003;
  public static final int DEVICE_MAX_WORK_GROUP_SIZE = 0x1004;
  public static final int DEVICE_MAX_WORK_ITEM_SIZES = 0x1005;
  public static final int DEVICE_PREFERRED_VECTOR_WIDTH_CHAR = 0x1006;
  public static final int DEVICE_MAX_CLOCK_FREQUENCY = 0x100C;
  public static final int DEVICE_ADDRESS_BITS = 0x100D;
  public static final int DEVICE_MAX_READ_IMAGE_ARGS = 0x100E;
  public static final int DEVICE_MAX_WRITE_IMAGE_ARGS = 0x100F;
  public static final int DEVICE_MAX_MEM_ALLOC_SIZE = 0x1010;
  public static final int DEVICE_IMAGE2D_MAX_WIDTH = 0x1011;
  public static final int DEVICE_IMAGE2D_MAX_HEIGHT = 0x1012;
  public static final int DEVICE_IMAGE3D_MAX_WIDTH = 0x1013;
  public static final int DEVICE_IMAGE3D_MAX_HEIGHT = 0x1014;
  public static final int DEVICE_IMAGE3D_MAX_DEPTH = 0x1015;
  public static final int DEVICE_IMAGE_SUPPORT = 0x1016;
  public static final int DEVICE_MAX_PARAMETER_SIZE = 0x1017;
  public static final int DEVICE_MAX_SAMPLERS = 0x1018;
  public static final int DEVICE_MEM_BASE_ADDR_ALIGN = 0x1019;
  public static final int DEVICE_MIN_DATA_TYPE_ALIGN_SIZE = 0x101A;
  public static final int DEVICE_SINGLE_FP_CONFIG = 0x101B;
  public static final int DEVICE_GLOBAL_MEM_CACHE_TYPE = 0x101C;
  public static final int DEVICE_GLOBAL_MEM_CACHELINE_SIZE = 0x101D;
  public static final int DEVICE_GLOBAL_MEM_CACHE_SIZE = 0x101E;
  public static final int DEVICE_GLOBAL_MEM_SIZE = 0x101F;
  public static final int DEVICE_MAX_CONSTANT_BUFFER_SIZE = 0x1020;
  public static final int DEVICE_MAX_CONSTANT_ARGS = 0x1021;
  public static final int DEVICE_LOCAL_MEM_TYPE = 0x1022;
  public static final int DEVICE_LOCAL_MEM_SIZE = 0x1023;
  public static final int DEVICE_ERROR_CORRECTION_SUPPORT = 0x1024;
  public static final int DEVICE_PROFILING_TIMER_RESOLUTION = 0x1025;
  public static final int DEVICE_ENDIAN_LITTLE = 0x1026;
  public static final int DEVICE_AVAILABLE = 0x1027;
  public static final int DEVICE_COMPILER_AVAILABLE = 0x1028;
  public static final int DEVICE_EXECUTION_CAPABILITIES = 0x1029;
  public static final int DEVICE_QUEUE_ON_HOST_PROPERTIES = 0x102A;
  public static final int DEVICE_NAME = 0x102B;
  public static final int DEVICE_VENDOR = 0x102C;
  public static final int DEVICE_PROFILE = 0x102E;
  public static final int DEVICE_VERSION = 0x102F;
  public static final int DRIVER_VERSION = 0x102D;
  public static final int DEVICE_EXTENSIONS = 0x1030;
  public static final int DEVICE_PLATFORM = 0x1031;
  public static final int DEVICE_DOUBLE_FP_CONFIG = 0x1032;
  public static final int DEVICE_HALF_FP_CONFIG = 0x1033;
  public static final int DEVICE_PREFERRED_VECTOR_WIDTH_HALF = 0x1034;
  public static final int DEVICE_HOST_UNIFIED_MEMORY = 0x1035;
  public static final int DEVICE_NATIVE_VECTOR_WIDTH_CHAR = 0x1036;
  public static final int DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE = 0x103B;
  public static final int DEVICE_NATIVE_VECTOR_WIDTH_HALF = 0x103C;
  public static final int DEVICE_OPENCL_C_VERSION = 0x103D;
  public static final int DEVICE_LINKER_AVAILABLE = 0x103E;
  public static final int DEVICE_BUILT_IN_KERNELS = 0x103F;
  public static final int DEVICE_IMAGE_MAX_BUFFER_SIZE = 0x1040;
  public static final int DEVICE_IMAGE_MAX_ARRAY_SIZE = 0x1041;
  public static final int DEVICE_PARENT_DEVICE = 0x1042;
  public static final int DEVICE_PARTITION_MAX_SUB_DEVICES = 0x1043;
  public static final int DEVICE_PARTITION_PROPERTIES = 0x1044;
  public static final int DEVICE_PARTITION_AFFINITY_DOMAIN = 0x1045;
  public static final int DEVICE_PARTITION_TYPE = 0x1046;
  public static final int DEVICE_REFERENCE_COUNT = 0x1047;
  public static final int DEVICE_PREFERRED_INTEROP_USER_SYNC = 0x1048;
  public static final int DEVICE_PRINTF_BUFFER_SIZE = 0x1049;
  public static final int DEVICE_IMAGE_PITCH_ALIGNMENT = 0x104A;
  public static final int DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT = 0x104B;
  public static final int DEVICE_MAX_READ_WRITE_IMAGE_ARGS = 0x104C;
  public static final int DEVICE_MAX_GLOBAL_VARIABLE_SIZE = 0x104D;
  public static final int DEVICE_QUEUE_ON_DEVICE_PROPERTIES = 0x104E;
  public static final int DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE = 0x104F;
  public static final int DEVICE_QUEUE_ON_DEVICE_MAX_SIZE = 0x1050;
  public static final int DEVICE_MAX_ON_DEVICE_QUEUES = 0x1051;
  public static final int DEVICE_MAX_ON_DEVICE_EVENTS = 0x1052;
  public static final int DEVICE_SVM_CAPABILITIES = 0x1053;
  public static final int DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE = 0x1054;
  public static final int DEVICE_MAX_PIPE_ARGS = 0x1055;
  public static final int DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS = 0x1056;
  public static final int DEVICE_PIPE_MAX_PACKET_SIZE = 0x1057;
  public static final int DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT = 0x1058;
  public static final int DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT = 0x1059;
  public static final int DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT = 0x105A;
  public static final int DEVICE_IL_VERSION = 0x105B;
  public static final int DEVICE_MAX_NUM_SUB_GROUPS = 0x105C;
  public static final int DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS = 0x105D;
  public static final int DEVICE_NUMERIC_VERSION = 0x105E;
  public static final int DEVICE_EXTENSIONS_WITH_VERSION = 0x1060;
  public static final int DEVICE_ILS_WITH_VERSION = 0x1061;
  public static final int DEVICE_BUILT_IN_KERNELS_WITH_VERSION = 0x1062;
  public static final int DEVICE_ATOMIC_MEMORY_CAPABILITIES = 0x1063;
  public static final int DEVICE_ATOMIC_FENCE_CAPABILITIES = 0x1064;
  public static final int DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT = 0x1065;
  public static final int DEVICE_OPENCL_C_ALL_VERSIONS = 0x1066;
  public static final int DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = 0x1067;
  public static final int DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT = 0x1068;
  public static final int DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT = 0x1069;
  public static final int DEVICE_OPENCL_C_FEATURES = 0x106F;
  public static final int DEVICE_DEVICE_ENQUEUE_CAPABILITIES = 0x1070;
  public static final int DEVICE_PIPE_SUPPORT = 0x1071;
  public static final int DEVICE_LATEST_CONFORMANCE_VERSION_PASSED = 0x1072;
  public static final int DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR = 0x1073;
  public static final int DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR = 0x1074;
  public static final int DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4X8BIT_PACKED_KHR =
      0x1075;
  public static final int DEVICE_COMPUTE_CAPABILITY_MAJOR_NV = 0x4000;
  public static final int DEVICE_COMPUTE_CAPABILITY_MINOR_NV = 0x4001;
  public static final int DEVICE_REGISTERS_PER_BLOCK_NV = 0x4002;
  public static final int DEVICE_WARP_SIZE_NV = 0x4003;
  public static final int DEVICE_GPU_OVERLAP_NV = 0x4004;
  public static final int DEVICE_KERNEL_EXEC_TIMEOUT_NV = 0x4005;
  public static final int DEVICE_INTEGRATED_MEMORY_NV = 0x4006;
  public static final int DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT = 0x4231;
  public static final int DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT = 0x4232;
  public static final int DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT = 0x4233;
  public static final int DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR = 0x1076;

  public static final int FP_DENORM = 1;
  public static final int FP_INF_NAN = 1 << 1;
  public static final int FP_ROUND_TO_NEAREST = 1 << 2;
  public static final int FP_ROUND_TO_ZERO = 1 << 3;
  public static final int FP_ROUND_TO_INF = 1 << 4;
  public static final int FP_FMA = 1 << 5;
  public static final int FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = 1 << 7;

  public static final int DEVICE_ATOMIC_ORDER_RELAXED = 1;
  public static final int DEVICE_ATOMIC_ORDER_ACQ_REL = 1 << 1;
  public static final int DEVICE_ATOMIC_ORDER_SEQ_CST = 1 << 2;
  public static final int DEVICE_ATOMIC_SCOPE_WORK_ITEM = 1 << 3;
  public static final int DEVICE_ATOMIC_SCOPE_WORK_GROUP = 1 << 4;
  public static final int DEVICE_ATOMIC_SCOPE_DEVICE = 1 << 5;
  public static final int DEVICE_ATOMIC_SCOPE_ALL_DEVICES = 1 << 6;
  public static final int DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR = 1;
  public static final int DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR = 1 << 1;
  public static final int DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR = 1 << 2;

  /** Each of these three stands for its {@code GLOBAL} and its {@code LOCAL} bit. */
  public static final int DEVICE_FP_ATOMIC_LOAD_STORE_EXT = 1 | 1 << 16;

  public static final int DEVICE_FP_ATOMIC_ADD_EXT = DEVICE_FP_ATOMIC_LOAD_STORE_EXT << 1;
  public static final int DEVICE_FP_ATOMIC_MIN_MAX_EXT = DEVICE_FP_ATOMIC_LOAD_STORE_EXT << 2;

  public static final int DEVICE_INTEGER_DOT_PRODUCT_INPUT_4X8BIT_PACKED_KHR = 1;
  public static final int DEVICE_INTEGER_DOT_PRODUCT_INPUT_4X8BIT_KHR = 1 << 1;

  public static final int PROGRAM_REFERENCE_COUNT = 0x1160;
  public static final int PROGRAM_CONTEXT = 0x1161;
  public static final int PROGRAM_NUM_DEVICES = 0x1162;
  public static final int PROGRAM_DEVICES = 0x1163;
  public static final int PROGRAM_SOURCE = 0x1164;
  public static final int PROGRAM_BINARY_SIZES = 0x1165;
  public static final int PROGRAM_BINARIES = 0x1166;
  public static final int PROGRAM_NUM_KERNELS = 0x1167;
  public static final int PROGRAM_KERNEL_NAMES = 0x1168;
  public static final int PROGRAM_IL = 0x1169;
  public static final int PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT = 0x116A;
  public static final int PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT = 0x116B;
  public static final int PROGRAM_BUILD_STATUS = 0x1181;
  public static final int PROGRAM_BUILD_OPTIONS = 0x1182;
  public static final int PROGRAM_BUILD_LOG = 0x1183;
  public static final int PROGRAM_BINARY_TYPE = 0x1184;
  public static final int PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE = 0x1185;

  public static final int BUILD_SUCCESS = 0;
  public static final int BUILD_NONE = -1;
  public static final int BUILD_ERROR = -2;

  public static final int PROGRAM_BINARY_TYPE_NONE = 0;
  public static final int PROGRAM_BINARY_TYPE_COMPILED_OBJECT = 1;
  public static final int PROGRAM_BINARY_TYPE_LIBRARY = 2;
  public static final int PROGRAM_BINARY_TYPE_EXECUTABLE = 4;

  public static final int KERNEL_FUNCTION_NAME = 0x1190;
  public static final int KERNEL_NUM_ARGS = 0x1191;
  public static final int KERNEL_REFERENCE_COUNT = 0x1192;
  public static final int KERNEL_CONTEXT = 0x1193;
  public static final int KERNEL_PROGRAM = 0x1194;
  public static final int KERNEL_ATTRIBUTES = 0x1195;
  public static final int KERNEL_ARG_ADDRESS_QUALIFIER = 0x1196;
  public static final int KERNEL_ARG_ACCESS_QUALIFIER = 0x1197;
  public static final int KERNEL_ARG_TYPE_NAME = 0x1198;
  public static final int KERNEL_ARG_TYPE_QUALIFIER = 0x1199;
  public static final int KERNEL_ARG_NAME = 0x119A;
  public static final int KERNEL_ARG_ADDRESS_GLOBAL = 0x119B;
  public static final int KERNEL_ARG_ADDRESS_LOCAL = 0x119C;
  public static final int KERNEL_ARG_ADDRESS_CONSTANT = 0x119D;
  public static final int KERNEL_ARG_ADDRESS_PRIVATE = 0x119E;
  public static final int KERNEL_ARG_ACCESS_READ_ONLY = 0x11A0;
  public static final int KERNEL_ARG_ACCESS_WRITE_ONLY = 0x11A1;
  public static final int KERNEL_ARG_ACCESS_READ_WRITE = 0x11A2;
  public static final int KERNEL_ARG_ACCESS_NONE = 0x11A3;
  public static final int KERNEL_WORK_GROUP_SIZE = 0x11B0;
  public static final int KERNEL_COMPILE_WORK_GROUP_SIZE = 0x11B1;
  public static final int KERNEL_LOCAL_MEM_SIZE = 0x11B2;
  public static final int KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = 0x11B3;
  public static final int KERNEL_PRIVATE_MEM_SIZE = 0x11B4;
  public static final int KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE = 0x2033;
  public static final int KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE = 0x2034;
  public static final int KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT = 0x11B8;
  public static final int KERNEL_MAX_NUM_SUB_GROUPS = 0x11B9;
  public static final int KERNEL_COMPILE_NUM_SUB_GROUPS = 0x11BA;
  public static final int KERNEL_ARG_TYPE_CONST = 1;
  public static final int KERNEL_ARG_TYPE_RESTRICT = 1 << 1;
  public static final int KERNEL_ARG_TYPE_VOLATILE = 1 << 2;

  public static final int PLATFORM_PROFILE = 0x0900;
  public static final int PLATFORM_VERSION = 0x0901;
  public static final int PLATFORM_NAME = 0x0902;
  public static final int PLATFORM_VENDOR = 0x0903;
  public static final int PLATFORM_EXTENSIONS = 0x0904;
  public static final int PLATFORM_HOST_TIMER_RESOLUTION = 0x0905;
  public static final int PLATFORM_NUMERIC_VERSION = 0x0906;
  public static final int PLATFORM_EXTENSIONS_WITH_VERSION = 0x0907;
  public static final int PLATFORM_ICD_SUFFIX_KHR = 0x0920;

  public static final int DEVICE_TYPE_DEFAULT = 1;
  public static final int DEVICE_TYPE_CPU = 1 << 1;
  public static final int DEVICE_TYPE_GPU = 1 << 2;
  public static final int DEVICE_TYPE_ACCELERATOR = 1 << 3;
  public static final int DEVICE_TYPE_CUSTOM = 1 << 4;

  public static final int READ_WRITE_CACHE = 0x2;

  public static final int LOCAL = 0x1;

  public static final int EXEC_KERNEL = 1;

  public static final int QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE = 1;
  public static final int QUEUE_PROFILING_ENABLE = 1 << 1;
  public static final int QUEUE_ON_DEVICE = 1 << 2;
  public static final int QUEUE_ON_DEVICE_DEFAULT = 1 << 3;

  public static final int CONTEXT_REFERENCE_COUNT = 0x1080;
  public static final int CONTEXT_DEVICES = 0x1081;
  public static final int CONTEXT_PROPERTIES = 0x1082;
  public static final int CONTEXT_NUM_DEVICES = 0x1083;
  public static final int CONTEXT_PLATFORM = 0x1084;
  public static final int CONTEXT_INTEROP_USER_SYNC = 0x1085;

  public static final int QUEUE_CONTEXT = 0x1090;
  public static final int QUEUE_DEVICE = 0x1091;
  public static final int QUEUE_REFERENCE_COUNT = 0x1092;
  public static final int QUEUE_PROPERTIES = 0x1093;
  public static final int QUEUE_SIZE = 0x1094;
  public static final int QUEUE_DEVICE_DEFAULT = 0x1095;
  public static final int QUEUE_PROPERTIES_ARRAY = 0x1098;

  public static final int MEM_READ_WRITE = 1;
  public static final int MEM_WRITE_ONLY = 1 << 1;
  public static final int MEM_READ_ONLY = 1 << 2;
  public static final int MEM_USE_HOST_PTR = 1 << 3;
  public static final int MEM_ALLOC_HOST_PTR = 1 << 4;
  public static final int MEM_COPY_HOST_PTR = 1 << 5;
  public static final int MEM_HOST_WRITE_ONLY = 1 << 7;
  public static final int MEM_HOST_READ_ONLY = 1 << 8;
  public static final int MEM_HOST_NO_ACCESS = 1 << 9;
  public static final int MEM_KERNEL_READ_AND_WRITE = 1 << 12;

  public static final int MIGRATE_MEM_OBJECT_HOST = 1;
  public static final int MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED = 1 << 1;

  public static final int R = 0x10B0;

  public static final int ABGR = 0x10C3;

  public static final int SNORM_INT8 = 0x10D0;

  public static final int UNORM_INT_101010_2 = 0x10E0;

  public static final int MEM_OBJECT_BUFFER = 0x10F0;
  public static final int MEM_OBJECT_IMAGE2D = 0x10F1;
  public static final int MEM_OBJECT_IMAGE3D = 0x10F2;
  public static final int MEM_OBJECT_IMAGE2D_ARRAY = 0x10F3;
  public static final int MEM_OBJECT_IMAGE1D = 0x10F4;
  public static final int MEM_OBJECT_IMAGE1D_ARRAY = 0x10F5;
  public static final int MEM_OBJECT_IMAGE1D_BUFFER = 0x10F6;
  public static final int MEM_TYPE = 0x1100;
  public static final int MEM_FLAGS = 0x1101;
  public static final int MEM_SIZE = 0x1102;
  public static final int MEM_HOST_PTR = 0x1103;
  public static final int MEM_MAP_COUNT = 0x1104;
  public static final int MEM_REFERENCE_COUNT = 0x1105;
  public static final int MEM_CONTEXT = 0x1106;
  public static final int MEM_ASSOCIATED_MEMOBJECT = 0x1107;
  public static final int MEM_OFFSET = 0x1108;
  public static final int MEM_USES_SVM_POINTER = 0x1109;
  public static final int MEM_PROPERTIES = 0x110A;

  public static final int IMAGE_FORMAT = 0x1110;
  public static final int IMAGE_ELEMENT_SIZE = 0x1111;
  public static final int IMAGE_ROW_PITCH = 0x1112;
  public static final int IMAGE_SLICE_PITCH = 0x1113;
  public static final int IMAGE_WIDTH = 0x1114;
  public static final int IMAGE_HEIGHT = 0x1115;
  public static final int IMAGE_DEPTH = 0x1116;
  public static final int IMAGE_ARRAY_SIZE = 0x1117;
  public static final int IMAGE_BUFFER = 0x1118;
  public static final int IMAGE_NUM_MIP_LEVELS = 0x1119;
  public static final int IMAGE_NUM_SAMPLES = 0x111A;

  public static final int ADDRESS_NONE = 0x1130;
  public static final int ADDRESS_CLAMP = 0x1132;
  public static final int ADDRESS_REPEAT = 0x1133;
  public static final int ADDRESS_MIRRORED_REPEAT = 0x1134;

  public static final int FILTER_NEAREST = 0x1140;
  public static final int FILTER_LINEAR = 0x1141;

  public static final int SAMPLER_REFERENCE_COUNT = 0x1150;
  public static final int SAMPLER_CONTEXT = 0x1151;
  public static final int SAMPLER_NORMALIZED_COORDS = 0x1152;
  public static final int SAMPLER_ADDRESSING_MODE = 0x1153;
  public static final int SAMPLER_FILTER_MODE = 0x1154;
  public static final int SAMPLER_PROPERTIES = 0x1158;

  public static final int MAP_READ = 1;
  public static final int MAP_WRITE = 1 << 1;
  public static final int MAP_WRITE_INVALIDATE_REGION = 1 << 2;

  public static final int EVENT_COMMAND_QUEUE = 0x11D0;
  public static final int EVENT_COMMAND_TYPE = 0x11D1;
  public static final int EVENT_REFERENCE_COUNT = 0x11D2;
  public static final int EVENT_COMMAND_EXECUTION_STATUS = 0x11D3;
  public static final int EVENT_CONTEXT = 0x11D4;

  public static final int COMMAND_NDRANGE_KERNEL = 0x11F0;
  public static final int COMMAND_TASK = 0x11F1;
  public static final int COMMAND_READ_BUFFER = 0x11F3;
  public static final int COMMAND_WRITE_BUFFER = 0x11F4;
  public static final int COMMAND_COPY_BUFFER = 0x11F5;
  public static final int COMMAND_READ_IMAGE = 0x11F6;
  public static final int COMMAND_WRITE_IMAGE = 0x11F7;
  public static final int COMMAND_COPY_IMAGE = 0x11F8;
  public static final int COMMAND_COPY_IMAGE_TO_BUFFER = 0x11F9;
  public static final int COMMAND_COPY_BUFFER_TO_IMAGE = 0x11FA;
  public static final int COMMAND_MAP_BUFFER = 0x11FB;
  public static final int COMMAND_MAP_IMAGE = 0x11FC;
  public static final int COMMAND_UNMAP_MEM_OBJECT = 0x11FD;
  public static final int COMMAND_MARKER = 0x11FE;
  public static final int COMMAND_READ_BUFFER_RECT = 0x1201;
  public static final int COMMAND_WRITE_BUFFER_RECT = 0x1202;
  public static final int COMMAND_COPY_BUFFER_RECT = 0x1203;
  public static final int COMMAND_USER = 0x1204;
  public static final int COMMAND_BARRIER = 0x1205;
  public static final int COMMAND_MIGRATE_MEM_OBJECTS = 0x1206;
  public static final int COMMAND_FILL_BUFFER = 0x1207;
  public static final int COMMAND_FILL_IMAGE = 0x1208;

  public static final int COMPLETE = 0x0;

  public static final int RUNNING = 0x1;

  public static final int SUBMITTED = 0x2;

  public static final int QUEUED = 0x3;

  public static final int BUFFER_CREATE_TYPE_REGION = 0x1220;

  public static final int PROFILING_COMMAND_QUEUED = 0x1280;
  public static final int PROFILING_COMMAND_SUBMIT = 0x1281;
  public static final int PROFILING_COMMAND_START = 0x1282;
  public static final int PROFILING_COMMAND_COMPLETE = 0x1284;

  private Cl() {}
}
