package org.cljptx.internal.frontend.options;

/** The extensions and optional features that the compiler supports; each is a predefined macro. */
public enum Extension {
  BYTE_ADDRESSABLE_STORE("cl_khr_byte_addressable_store"),
  GLOBAL_INT32_BASE_ATOMICS("cl_khr_global_int32_base_atomics"),
  GLOBAL_INT32_EXTENDED_ATOMICS("cl_khr_global_int32_extended_atomics"),
  LOCAL_INT32_BASE_ATOMICS("cl_khr_local_int32_base_atomics"),
  LOCAL_INT32_EXTENDED_ATOMICS("cl_khr_local_int32_extended_atomics"),
  INT64_BASE_ATOMICS("cl_khr_int64_base_atomics"),
  INT64_EXTENDED_ATOMICS("cl_khr_int64_extended_atomics"),
  FP16("cl_khr_fp16"),
  FP64("cl_khr_fp64"),
  IMAGE_3D_WRITES("cl_khr_3d_image_writes"),
  DEPTH_IMAGES("cl_khr_depth_images", LanguageVersion.CL_1_2),
  SUBGROUPS("cl_khr_subgroups"),
  SUBGROUP_EXTENDED_TYPES("cl_khr_subgroup_extended_types"),
  SUBGROUP_SHUFFLE("cl_khr_subgroup_shuffle"),
  SUBGROUP_SHUFFLE_RELATIVE("cl_khr_subgroup_shuffle_relative"),
  SUBGROUP_NON_UNIFORM_VOTE("cl_khr_subgroup_non_uniform_vote"),
  SUBGROUP_BALLOT("cl_khr_subgroup_ballot"),
  SUBGROUP_NON_UNIFORM_ARITHMETIC("cl_khr_subgroup_non_uniform_arithmetic"),
  SUBGROUP_CLUSTERED_REDUCE("cl_khr_subgroup_clustered_reduce"),
  SUBGROUP_ROTATE("cl_khr_subgroup_rotate"),
  EXTENDED_BIT_OPS("cl_khr_extended_bit_ops"),
  KERNEL_CLOCK("cl_khr_kernel_clock"),
  INTEGER_DOT_PRODUCT("cl_khr_integer_dot_product"),
  COOPERATIVE_MATRIX("cl_khr_cooperative_matrix"),
  EXTENDED_ASYNC_COPIES("cl_khr_extended_async_copies"),
  FLOAT_ATOMICS("cl_ext_float_atomics", LanguageVersion.CL_2_0),
  NV_PRAGMA_UNROLL("cl_nv_pragma_unroll"),
  NV_COMPILER_OPTIONS("cl_nv_compiler_options"),

  FEATURE_INT64("__opencl_c_int64"),
  FEATURE_DOT_PRODUCT_4X8("__opencl_c_integer_dot_product_input_4x8bit"),
  FEATURE_DOT_PRODUCT_4X8_PACKED("__opencl_c_integer_dot_product_input_4x8bit_packed"),
  FEATURE_CLOCK_DEVICE("__opencl_c_kernel_clock_scope_device"),
  FEATURE_CLOCK_WORK_GROUP("__opencl_c_kernel_clock_scope_work_group"),
  FEATURE_CLOCK_SUB_GROUP("__opencl_c_kernel_clock_scope_sub_group"),
  FEATURE_FP64("__opencl_c_fp64", LanguageVersion.CL_3_0),
  FEATURE_3D_IMAGE_WRITES("__opencl_c_3d_image_writes", LanguageVersion.CL_3_0),
  FEATURE_SUBGROUPS("__opencl_c_subgroups", LanguageVersion.CL_3_0),
  FEATURE_IMAGES("__opencl_c_images", LanguageVersion.CL_2_0),
  FEATURE_READ_WRITE_IMAGES("__opencl_c_read_write_images", LanguageVersion.CL_2_0),
  FEATURE_GENERIC_ADDRESS_SPACE("__opencl_c_generic_address_space", LanguageVersion.CL_2_0),
  FEATURE_GLOBAL_VARIABLES("__opencl_c_program_scope_global_variables", LanguageVersion.CL_2_0),
  FEATURE_COLLECTIVES("__opencl_c_work_group_collective_functions", LanguageVersion.CL_2_0),
  FEATURE_ORDER_ACQ_REL("__opencl_c_atomic_order_acq_rel", LanguageVersion.CL_2_0),
  FEATURE_ORDER_SEQ_CST("__opencl_c_atomic_order_seq_cst", LanguageVersion.CL_2_0),
  FEATURE_SCOPE_DEVICE("__opencl_c_atomic_scope_device", LanguageVersion.CL_2_0),
  FEATURE_SCOPE_ALL_DEVICES("__opencl_c_atomic_scope_all_devices", LanguageVersion.CL_2_0),
  FP16_GLOBAL_ATOMIC_LOAD_STORE(
      "__opencl_c_ext_fp16_global_atomic_load_store", LanguageVersion.CL_2_0),
  FP16_LOCAL_ATOMIC_LOAD_STORE(
      "__opencl_c_ext_fp16_local_atomic_load_store", LanguageVersion.CL_2_0),
  FP16_GLOBAL_ATOMIC_ADD("__opencl_c_ext_fp16_global_atomic_add", LanguageVersion.CL_2_0),
  FP16_LOCAL_ATOMIC_ADD("__opencl_c_ext_fp16_local_atomic_add", LanguageVersion.CL_2_0),
  FP16_GLOBAL_ATOMIC_MIN_MAX("__opencl_c_ext_fp16_global_atomic_min_max", LanguageVersion.CL_2_0),
  FP16_LOCAL_ATOMIC_MIN_MAX("__opencl_c_ext_fp16_local_atomic_min_max", LanguageVersion.CL_2_0),
  FP32_GLOBAL_ATOMIC_ADD("__opencl_c_ext_fp32_global_atomic_add", LanguageVersion.CL_2_0),
  FP32_LOCAL_ATOMIC_ADD("__opencl_c_ext_fp32_local_atomic_add", LanguageVersion.CL_2_0),
  FP32_GLOBAL_ATOMIC_MIN_MAX("__opencl_c_ext_fp32_global_atomic_min_max", LanguageVersion.CL_2_0),
  FP32_LOCAL_ATOMIC_MIN_MAX("__opencl_c_ext_fp32_local_atomic_min_max", LanguageVersion.CL_2_0),
  FP64_GLOBAL_ATOMIC_ADD("__opencl_c_ext_fp64_global_atomic_add", LanguageVersion.CL_2_0),
  FP64_LOCAL_ATOMIC_ADD("__opencl_c_ext_fp64_local_atomic_add", LanguageVersion.CL_2_0),
  FP64_GLOBAL_ATOMIC_MIN_MAX("__opencl_c_ext_fp64_global_atomic_min_max", LanguageVersion.CL_2_0),
  FP64_LOCAL_ATOMIC_MIN_MAX("__opencl_c_ext_fp64_local_atomic_min_max", LanguageVersion.CL_2_0);

  private static final int FIRST_WITH_MATRIX_PRODUCTS = 75;

  private final String macroName;
  private final LanguageVersion since;

  Extension(String macroName) {
    this(macroName, LanguageVersion.CL_1_0);
  }

  Extension(String macroName, LanguageVersion since) {
    this.macroName = macroName;
    this.since = since;
  }

  public String macroName() {
    return macroName;
  }

  /** Whether a GPU of this compute capability, such as 90, has the hardware for the extension. */
  public boolean isOfferedBy(int sm) {
    return this != COOPERATIVE_MATRIX || sm >= FIRST_WITH_MATRIX_PRODUCTS;
  }

  public boolean isAvailableIn(LanguageVersion version) {
    return version.isAtLeast(since);
  }

  /**
   * Whether the macro is defined. By default a feature that is newer than 1.2 has one only if
   * NVIDIA's compiler gives it one, so that a program takes the same path with both.
   */
  public boolean hasMacroIn(LanguageVersion version) {
    if (version != LanguageVersion.DEFAULT) {
      return isAvailableIn(version);
    }
    return switch (this) {
      case FEATURE_FP64, FEATURE_IMAGES, FEATURE_3D_IMAGE_WRITES -> true;
      default -> isAvailableIn(LanguageVersion.CL_1_2);
    };
  }
}
