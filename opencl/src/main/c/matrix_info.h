/* clGetDeviceCooperativeMatrixInfoKHR of the draft cl_khr_cooperative_matrix. */
#pragma once

#include <CL/cl.h>

#define MATRIX_INFO_FUNCTION "clGetDeviceCooperativeMatrixInfoKHR"

/* Our devices answer the first as device info too. Their only size of sub-group is 32. */
enum { DEFAULT_SUB_GROUP_VARIANTS = 0x1078, SUB_GROUP_VARIANTS = 0x1079, ONLY_SUB_GROUP_SIZE = 32 };

/* Whether a call asks for the variants that we have. The size may be a cl_uint or a size_t. */
static inline int asks_for_variants(cl_uint name, size_t input_size, const void *input) {
  return name == DEFAULT_SUB_GROUP_VARIANTS ||
         (name == SUB_GROUP_VARIANTS && input && input_size >= sizeof(cl_uint) &&
          *(const cl_uint *)input == ONLY_SUB_GROUP_SIZE);
}
