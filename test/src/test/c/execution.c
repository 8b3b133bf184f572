/* The queues, buffers and launches of the stand-in for NVIDIA's driver. Commands run at once.
 *
 * The kernel "advance" of guards.c is emulated, and takes 50 µs. A variant of it takes the
 * nanoseconds in DRIVER_VARIANT_TIME, or fails to launch if they are negative; and it relies on
 * all that its PTX says that it assumes. Any other kernel takes 2 ms if it came from source and
 * 1 ms if from PTX. It stores 1 to 4 in its buffer; from PTX, plus the float in DRIVER_ERROR. */
#include "driver.h"

enum { VALUES = 4, ADVANCE_NANOSECONDS = 50000, MILLISECOND = 1000000 };

struct _cl_command_queue {
  cl_icd_dispatch *table;
  cl_device_id device;
  cl_command_queue_properties properties;
};
struct _cl_mem {
  cl_icd_dispatch *table;
  cl_mem_flags flags;
  cl_mem parent;
  size_t offset;
  size_t size;
  char *bytes;
};
struct _cl_event {
  cl_icd_dispatch *table;
  atomic_uint references;
  cl_command_queue queue;
  cl_ulong nanoseconds;
};

atomic_bool has_launched;
static atomic_bool busy; /* A read that does not block is complete once a later one has blocked. */
static atomic_int variant_attempts;
static _Thread_local cl_program last_variant;

/* These two let a test's host see what no real one can. */
int count_variant_attempts(void) { return variant_attempts; }

const void *variant_of_last_launch(void) { return last_variant; }

static cl_command_queue create_queue(cl_context in, cl_device_id device,
                                     const cl_queue_properties *list, cl_int *status) {
  cl_command_queue queue = malloc(sizeof *queue);
  *queue = (struct _cl_command_queue){&table, device, list && *list ? list[1] : 0};
  return created(queue, status);
}

static cl_int queue_info(cl_command_queue queue, cl_command_queue_info name, QUERY) {
  if (name == CL_QUEUE_DEVICE) return VALUE(cl_device_id, queue->device);
  return VALUE(cl_command_queue_properties, queue->properties);
}

static cl_int set_queue_property(cl_command_queue queue, cl_command_queue_properties changed,
                                 cl_bool enables, cl_command_queue_properties *before) {
  if (before) *before = queue->properties;
  queue->properties = enables ? queue->properties | changed : queue->properties & ~changed;
  return CL_SUCCESS;
}

static cl_mem create_buffer(cl_context in, cl_mem_flags flags, size_t size, void *host,
                            cl_int *status) {
  cl_mem buffer = malloc(sizeof *buffer);
  *buffer = (struct _cl_mem){
      &table, flags, NULL, 0, size, flags & CL_MEM_USE_HOST_PTR ? host : calloc(size, 1)};
  return created(buffer, status);
}

static cl_mem create_sub_buffer(cl_mem parent, cl_mem_flags flags, cl_buffer_create_type type,
                                const void *info, cl_int *status) {
  const cl_buffer_region *part = info;
  cl_mem buffer = malloc(sizeof *buffer);
  *buffer = (struct _cl_mem){&table,       parent->flags, parent,
                             part->origin, part->size,    parent->bytes + part->origin};
  return created(buffer, status);
}

static cl_int buffer_info(cl_mem memory, cl_mem_info name, QUERY) {
  bool uses_host = memory->flags & CL_MEM_USE_HOST_PTR;
  switch (name) {
    case CL_MEM_TYPE: return VALUE(cl_mem_object_type, CL_MEM_OBJECT_BUFFER);
    case CL_MEM_FLAGS: return VALUE(cl_mem_flags, memory->flags);
    case CL_MEM_SIZE: return VALUE(size_t, memory->size);
    case CL_MEM_OFFSET: return VALUE(size_t, memory->offset);
    case CL_MEM_ASSOCIATED_MEMOBJECT: return VALUE(cl_mem, memory->parent);
    case CL_MEM_HOST_PTR: return VALUE(void *, uses_host ? memory->bytes : NULL);
    default: return CL_INVALID_VALUE;
  }
}

static cl_int gl_info(cl_mem memory, cl_gl_object_type *type, cl_GLuint *name) {
  return CL_INVALID_GL_OBJECT;
}

static void *allocate_shared(cl_context in, cl_svm_mem_flags flags, size_t size,
                             cl_uint alignment) {
  return calloc(size, 1);
}

static cl_int set_shared_argument(cl_kernel kernel, cl_uint index, const void *pointer) {
  kernel->pointers[index] = (void *)pointer;
  return CL_SUCCESS;
}

static cl_int set_argument(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
  if (index < 2) return set_shared_argument(kernel, index, (*(const cl_mem *)value)->bytes);
  kernel->number = *(const int *)value;
  return CL_SUCCESS;
}

static cl_int completed(cl_command_queue queue, long nanoseconds, cl_event *event) {
  if (event) {
    *event = malloc(sizeof **event);
    **event = (struct _cl_event){&table, 1, queue, nanoseconds};
  }
  return CL_SUCCESS;
}

static unsigned long assumed(const char *variant, const char *fact, int base, size_t otherwise) {
  const char *found = strstr(variant, fact);
  return found ? strtoul(found + strlen(fact), NULL, base) : otherwise;
}

static void advance(cl_kernel kernel, const char *variant, size_t offset, size_t global,
                    size_t local) {
  int *out = kernel->pointers[0];
  const int *in = kernel->pointers[1];
  int k = (int)__builtin_bswap32(
      assumed(variant, "/values:2=", 16, __builtin_bswap32(kernel->number)));
  size_t first = strstr(variant, "/zero-offset") ? 0 : offset;
  int sizes =
      (int)(assumed(variant, "/global:", 10, global) + assumed(variant, "/local:", 10, local));
  bool distinct = strstr(variant, "/distinct:");
  for (size_t i = first; i < first + global; i++) {
    int before = in[i];
    out[i] = before + k;
    out[i] += (distinct ? before : in[i]) + sizes;
  }
}

static cl_int fill(cl_command_queue queue, cl_kernel kernel, cl_event *event) {
  const char *error = kernel->program->is_ptx ? getenv("DRIVER_ERROR") : NULL;
  float *values = kernel->pointers[0];
  for (int i = 0; i < VALUES; i++) values[i] = (float)(i + 1) + (error ? strtof(error, NULL) : 0);
  return completed(queue, kernel->program->is_ptx ? MILLISECOND : 2 * MILLISECOND, event);
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                     const size_t *offset, const size_t *global_size, const size_t *local_size,
                     cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
  has_launched = true;
  if (strcmp(kernel->name, "advance") != 0) return fill(queue, kernel, event);
  if (wait_count && !wait_list) return CL_INVALID_EVENT_WAIT_LIST;
  const char *variant = strstr(kernel->program->text, "// variant: ");
  const char *time = variant ? getenv("DRIVER_VARIANT_TIME") : NULL;
  long nanoseconds = time ? strtol(time, NULL, 10) : ADVANCE_NANOSECONDS;
  variant_attempts += variant != NULL;
  if (nanoseconds < 0) return CL_OUT_OF_RESOURCES;
  last_variant = variant ? kernel->program : NULL;
  advance(kernel, variant ? variant : "", *offset, *global_size, *local_size);
  return completed(queue, nanoseconds, event);
}

static cl_int read_buffer(cl_command_queue queue, cl_mem memory, cl_bool blocks, size_t offset,
                          size_t size, void *target, cl_uint wait_count, const cl_event *wait_list,
                          cl_event *event) {
  /* Out of order, it is overtaken by all that does not wait for it. */
  bool overtakes = queue->properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE && !wait_count;
  memcpy(target, memory->bytes + offset, size);
  busy = !blocks || (busy && overtakes);
  return completed(queue, 0, event);
}

static cl_int copy_shared(cl_command_queue queue, cl_bool blocks, void *target, const void *source,
                          size_t size, cl_uint wait_count, const cl_event *wait_list,
                          cl_event *event) {
  memcpy(target, source, size);
  return completed(queue, 0, event);
}

static cl_int write_buffer(cl_command_queue queue, cl_mem memory, cl_bool blocks, size_t offset,
                           size_t size, const void *source, cl_uint wait_count,
                           const cl_event *wait_list, cl_event *event) {
  return copy_shared(queue, blocks, memory->bytes + offset, source, size, 0, NULL, event);
}

static cl_int finish(cl_command_queue finished) { return CL_SUCCESS; }

static cl_int retain_event(cl_event event) {
  event->references++;
  return CL_SUCCESS;
}

static cl_int release_event(cl_event event) {
  if (--event->references == 0) free(event);
  return CL_SUCCESS;
}

static cl_int event_info(cl_event event, cl_event_info name, QUERY) {
  if (name == CL_EVENT_REFERENCE_COUNT) return VALUE(cl_uint, event->references);
  if (name == CL_EVENT_COMMAND_QUEUE) return VALUE(cl_command_queue, event->queue);
  return VALUE(cl_int, busy ? CL_QUEUED : CL_COMPLETE);
}

static cl_int profiling_info(cl_event event, cl_profiling_info name, QUERY) {
  if (!(event->queue->properties & CL_QUEUE_PROFILING_ENABLE)) {
    return CL_PROFILING_INFO_NOT_AVAILABLE;
  }
  return VALUE(cl_ulong, name == CL_PROFILING_COMMAND_END ? event->nanoseconds : 0);
}

__attribute__((constructor)) static void complete_table(void) {
  table.clCreateCommandQueueWithProperties = create_queue;
  table.clGetCommandQueueInfo = queue_info;
  table.clSetCommandQueueProperty = set_queue_property;
  table.clCreateBuffer = create_buffer;
  table.clCreateSubBuffer = create_sub_buffer;
  table.clGetMemObjectInfo = buffer_info;
  table.clGetGLObjectInfo = gl_info;
  table.clSVMAlloc = allocate_shared;
  table.clSetKernelArg = set_argument;
  table.clSetKernelArgSVMPointer = set_shared_argument;
  table.clEnqueueNDRangeKernel = launch;
  table.clEnqueueReadBuffer = read_buffer;
  table.clEnqueueWriteBuffer = write_buffer;
  table.clEnqueueSVMMemcpy = copy_shared;
  table.clFinish = finish;
  table.clRetainEvent = retain_event;
  table.clReleaseEvent = release_event;
  table.clGetEventInfo = event_info;
  table.clGetEventProfilingInfo = profiling_info;
}
