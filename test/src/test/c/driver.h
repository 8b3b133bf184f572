/* What the parts of the stand-in for NVIDIA's driver share. */
#pragma once

#include <CL/cl_icd.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"

enum { GPUS = 2 };

struct _cl_program {
  cl_icd_dispatch *table;
  atomic_uint references;
  cl_context context;
  char *text;
  bool is_ptx;
  cl_build_status status[GPUS];
  atomic_uint kernels;
};
struct _cl_kernel {
  cl_icd_dispatch *table;
  cl_program program;
  char name[64];
  void *pointers[2]; /* The first two arguments. */
  int number;        /* The third. */
};

/* A process may load two of these drivers. */
extern cl_icd_dispatch table __attribute__((visibility("hidden")));

extern atomic_bool has_launched __attribute__((visibility("hidden")));

/* Takes long, unless it has compiled this variant last. */
void run_jit(const char *variant, bool holds_up_launches) __attribute__((visibility("hidden")));

#define QUERY size_t capacity, void *value, size_t *size
#define BYTES(bytes, length) reply(capacity, value, size, bytes, length)
#define TEXT(text) BYTES(text, strlen(text) + 1)
#define VALUE(type, ...) BYTES((&(type){__VA_ARGS__}), sizeof(type))

static inline cl_int reply(QUERY, const void *bytes, size_t length) {
  if (value && capacity < length) return CL_INVALID_VALUE;
  if (value) memcpy(value, bytes, length);
  if (size) *size = length;
  return CL_SUCCESS;
}

static inline void *created(void *object, cl_int *status) {
  if (status) *status = CL_SUCCESS;
  return object;
}
