/* What the parts of the library share. Each part replaces some of the driver's functions. */
#pragma once

#include <CL/cl_icd.h>

#include "message.h"

typedef cl_icd_dispatch Functions;

/* NVIDIA's own functions. Like `duties`, it is set once, before any replacement is in place. */
extern Functions driver;

/* What the session wants of this process: "compile", "strict", "features", "vary", "time" and
 * "capture". */
extern Message duties;

/* Where two parts replace one function, the later calls the earlier's instead of the driver's. */
void intercept_builds(Functions *table);
void intercept_programs(Functions *table);
void intercept_kernels(Functions *table);
void intercept_sub_groups(Functions *table);
void intercept_devices(Functions *table);
void intercept_queues(Functions *table);
void intercept_arguments(Functions *table);
void intercept_variants(Functions *table);
void intercept_launches(Functions *table);
void intercept_reads(Functions *table);

/* Waits if the session is still starting; see supervisor/head_start.h. */
void session_await(void);

/* Sends a request on a new connection, which it returns; or -1 if the session has gone. */
int session_open(Message request);

/* Sends a request, and returns the one reply; or an empty message if the session has gone. */
Message session_ask(Message request);

/* Where a clGet...Info call wants its answer. */
typedef struct {
  size_t capacity;
  void *value;
  size_t *size;
} Query;

cl_int answer(Query query, const void *value, size_t size);

/* Orders, for tsearch, structs that begin with a handle. */
int compare_handles(const void *left, const void *right);

/* Adds a field that tells the session what the driver says of a device. */
void add_device(Message *request, cl_device_id device);

/* Our clGetDeviceCooperativeMatrixInfoKHR. */
cl_int get_matrix_info(cl_device_id device, cl_uint name, size_t input_size, const void *input,
                       size_t capacity, void *value, size_t *size);

/* Returns a name that the caller frees. The driver's is that in the PTX, and ours the source's. */
char *name_of(cl_kernel kernel, const Functions *asked);

/* Returns the driver's program: for a kernel of ours, the executable. */
cl_program program_of(cl_kernel kernel);

/* Returns a copy of the scalar type that a kernel's parameter points to, or NULL if unknown. */
char *element_type(cl_kernel kernel, cl_uint index);
