// A stand-in for NVIDIA's libcuda.so.1 that has only names which CUDA 12.0 had.
//
// It is as late as CUDA may be: a stream does one step each time that someone asks about it. So
// whatever relies on an order that it has not asked for gets a wrong result. It aborts on misuse.
// Of kernels it knows "add" (out[0] = in[0] + value) and "fault"; all others do nothing. "tuned" is
// a slow "add", whose variants are quick, and add 1000 more.
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SUCCESS = 0, OUT_OF_MEMORY = 2, NOT_READY = 600, ILLEGAL_ADDRESS = 700 };
enum { HOST = 1, DEVICE = 2, ARRAY = 3 };
enum { PTX = 1, DISABLE_TIMING = 2, MOST_PINNED = 64 };

#define REQUIRE(condition) require(condition, #condition)

typedef struct {
  char *pixels;
  size_t row_bytes, rows, slices;
} Array;

// Half of CUDA_MEMCPY3D.
typedef struct {
  size_t x, y, z, level;
  int type;
  char *host;
  char *device;
  Array *array;
  void *reserved;
  size_t pitch, height;
} Side;

typedef struct {
  Side source, target;
  size_t width, height, depth;
} Box;

typedef struct Stream Stream;

typedef struct {
  Stream *stream;
  long steps;
  bool timed;
} Event;

typedef struct Step {
  struct Step *next;
  enum { NOTHING, COPY, SET, WAIT, ADD, FAULT } kind;
  Box box;
  Event awaited;
  int *out, *in, value;
} Step;

struct Stream {
  Step *first, *last;
  long queued, done;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local int contexts;
static int fault;
static _Atomic bool has_launched; // Since a program was last loaded.
static struct {
  char *start;
  size_t bytes;
} pinned[MOST_PINNED];

static void require(bool holds, const char *what) {
  if (!holds) {
    (void)fprintf(stderr, "misuse of CUDA: %s\n", what);
    abort();
  }
}

static void *zeros(size_t bytes) {
  void *memory = calloc(bytes, 1);
  REQUIRE(memory != NULL);
  return memory;
}

static void enter(void) {
  REQUIRE(contexts > 0);
  pthread_mutex_lock(&lock);
}

static int leave(int result) {
  result = fault ? fault : result;
  pthread_mutex_unlock(&lock);
  return result;
}

// ---- Streams ----

static char *row(const Side *side, const Box *box, size_t y, size_t z) {
  y += side->y;
  z += side->z;
  if (side->type == ARRAY) {
    const Array *array = side->array;
    REQUIRE(side->x + box->width <= array->row_bytes && y < array->rows && z < array->slices);
    return array->pixels + (z * array->rows + y) * array->row_bytes + side->x;
  }
  REQUIRE(side->pitch >= box->width && side->height >= box->height);
  return (side->type == HOST ? side->host : side->device) + (z * side->height + y) * side->pitch;
}

static void copy(const Box *box) {
  for (size_t z = 0; z < box->depth; z++) {
    for (size_t y = 0; y < box->height; y++) {
      memcpy(row(&box->target, box, y, z), row(&box->source, box, y, z), box->width);
    }
  }
}

static void advance(Stream *stream) {
  while (stream->first->kind == WAIT &&
         stream->first->awaited.stream->done < stream->first->awaited.steps) {
    stream = stream->first->awaited.stream;
  }
  Step *step = stream->first;
  switch (fault ? NOTHING : step->kind) {
    case COPY: copy(&step->box); break;
    case SET:
      for (size_t i = 0; i < step->box.width; i++) {
        step->box.target.device[i] = (char)(step->value >> 8 * (i % 4));
      }
      break;
    case ADD: *step->out = *step->in + step->value; break;
    case FAULT: fault = ILLEGAL_ADDRESS; break;
    default: break;
  }
  stream->first = step->next;
  stream->done++;
  free(step);
}

static int enqueue(Stream *stream, Step step) {
  REQUIRE(stream != NULL);
  enter();
  Step *added = zeros(sizeof step);
  *added = step;
  *(stream->first ? &stream->last->next : &stream->first) = added;
  stream->last = added;
  stream->queued++;
  return leave(SUCCESS);
}

int cuStreamCreate(Stream **stream) {
  *stream = zeros(sizeof(Stream));
  return SUCCESS;
}

int cuStreamSynchronize(Stream *stream) {
  REQUIRE(stream != NULL);
  enter();
  while (stream->first) {
    advance(stream);
  }
  return leave(SUCCESS);
}

int cuStreamQuery(Stream *stream) {
  enter();
  if (stream->first) {
    advance(stream);
  }
  return leave(stream->first ? NOT_READY : SUCCESS);
}

// Other streams may still name it.
int cuStreamDestroy_v2(Stream *stream) { return cuStreamSynchronize(stream); }

int cuStreamWaitEvent(Stream *stream, const Event *event) {
  return enqueue(stream, (Step){.kind = WAIT, .awaited = *event});
}

int cuEventCreate(Event **event, unsigned flags) {
  *event = zeros(sizeof(Event));
  (*event)->timed = !(flags & DISABLE_TIMING);
  return SUCCESS;
}

int cuEventRecord(Event *event, Stream *stream) {
  int result = enqueue(stream, (Step){.kind = NOTHING});
  event->stream = stream;
  event->steps = stream->queued;
  return result;
}

int cuEventQuery(const Event *event) {
  enter();
  if (event->stream->done < event->steps) {
    advance(event->stream);
  }
  return leave(event->stream->done < event->steps ? NOT_READY : SUCCESS);
}

// Waiting here would spin a core.
int cuEventSynchronize(const Event *event) {
  enter();
  REQUIRE(event->stream->done >= event->steps);
  return leave(SUCCESS);
}

// Each step takes a microsecond.
int cuEventElapsedTime(float *millis, const Event *start, const Event *end) {
  REQUIRE(start->timed && end->timed && start->steps < end->steps);
  *millis = (float)(end->steps - start->steps) / 1000;
  return cuEventSynchronize(end);
}

int cuEventDestroy_v2(Event *event) {
  free(event);
  return SUCCESS;
}

// ---- Memory ----

int cuMemAlloc_v2(void **memory, size_t bytes) {
  if (bytes > UINT32_MAX) {
    return OUT_OF_MEMORY;
  }
  *memory = memset(zeros(bytes), '?', bytes);
  return SUCCESS;
}

int cuMemFree_v2(void *memory) {
  free(memory);
  return SUCCESS;
}

// The entry that holds an address; for null, a free one. MOST_PINNED if there is none.
static int find_pinned(const char *address) {
  int i = 0;
  while (i < MOST_PINNED && address != pinned[i].start &&
         (uintptr_t)address - (uintptr_t)pinned[i].start >= pinned[i].bytes) {
    i++;
  }
  return i;
}

static int repin(const char *old, char *start, size_t bytes) {
  enter();
  int i = find_pinned(old);
  REQUIRE(i < MOST_PINNED);
  pinned[i].start = start;
  pinned[i].bytes = bytes;
  return leave(SUCCESS);
}

int cuMemHostRegister_v2(char *start, size_t bytes) { return repin(NULL, start, bytes); }

int cuMemHostUnregister(const char *start) { return repin(start, NULL, 0); }

int cuMemAllocHost_v2(char **start, size_t bytes) {
  *start = zeros(bytes);
  return cuMemHostRegister_v2(*start, bytes);
}

int cuMemFreeHost(char *start) {
  int result = cuMemHostUnregister(start);
  free(start);
  return result;
}

int cuMemcpy3DAsync_v2(const Box *box, Stream *stream) {
  Step step = {.kind = COPY, .box = *box};
  REQUIRE(box->target.type != HOST || find_pinned(box->target.host) < MOST_PINNED);
  // The real driver has dropped such a copy.
  REQUIRE(box->source.type != ARRAY || box->target.type != ARRAY ||
          box->source.z == box->target.z || box->source.array->rows == 1);
  return enqueue(stream, step);
}

static int copy_run(int to, char *target, int from, char *source, size_t bytes, Stream *stream) {
  Box box = {{.type = from, .host = source, .device = source, .pitch = bytes, .height = 1},
             {.type = to, .host = target, .device = target, .pitch = bytes, .height = 1},
             bytes,
             1,
             1};
  return cuMemcpy3DAsync_v2(&box, stream);
}

int cuMemcpyHtoDAsync_v2(char *target, char *source, size_t bytes, Stream *stream) {
  return copy_run(DEVICE, target, HOST, source, bytes, stream);
}

int cuMemcpyDtoHAsync_v2(char *target, char *source, size_t bytes, Stream *stream) {
  return copy_run(HOST, target, DEVICE, source, bytes, stream);
}

int cuMemcpyDtoDAsync_v2(char *target, char *source, size_t bytes, Stream *stream) {
  return copy_run(DEVICE, target, DEVICE, source, bytes, stream);
}

static int set(char *target, unsigned word, size_t bytes, Stream *stream) {
  Box box = {.target.device = target, .width = bytes};
  return enqueue(stream, (Step){.kind = SET, .box = box, .value = (int)word});
}

int cuMemsetD8Async(char *target, unsigned char byte, size_t count, Stream *stream) {
  return set(target, byte * 0x01010101U, count, stream);
}

int cuMemsetD32Async(char *target, unsigned word, size_t count, Stream *stream) {
  REQUIRE((uintptr_t)target % sizeof word == 0);
  return set(target, word, count * sizeof word, stream);
}

typedef struct {
  size_t width, height, depth;
  unsigned format, channels;
} ArrayDescriptor;

int cuArray3DCreate_v2(Array **created, const ArrayDescriptor *shape) {
  static const size_t channel_bytes[] = {
      [1] = 1, [2] = 2, [3] = 4, [8] = 1, [9] = 2, [10] = 4, [16] = 2, [32] = 4};
  Array *array = *created = zeros(sizeof(Array));
  array->row_bytes = shape->width * shape->channels * channel_bytes[shape->format];
  array->rows = shape->height ? shape->height : 1;
  array->slices = shape->depth ? shape->depth : 1;
  return cuMemAlloc_v2((void **)&array->pixels, array->row_bytes * array->rows * array->slices);
}

int cuArrayDestroy(Array *array) {
  free(array->pixels);
  free(array);
  return SUCCESS;
}

// ---- Kernels ----

static const char *compiled(const char *ptx) {
  return strstr(ptx, "// variant: ") ? "variant" : "tuned";
}

// It would hold up the launches while it compiles.
int cuModuleLoadDataEx(const char **module, const char *ptx) {
  *module = compiled(ptx);
  REQUIRE(!has_launched || strcmp(*module, "variant") != 0);
  has_launched = false;
  return SUCCESS;
}

int cuLinkCreate_v2(unsigned count, const int *keys, void *const *values, const char ***linker) {
  REQUIRE(count > 0 && keys && values);
  *linker = (const char **)zeros(sizeof(char *));
  return SUCCESS;
}

int cuLinkAddData_v2(const char **linker, int type, const char *ptx, size_t bytes) {
  REQUIRE(type == PTX && bytes == strlen(ptx) + 1);
  *linker = compiled(ptx);
  return SUCCESS;
}

int cuLinkComplete(const char **linker, const char **machine_code) {
  *machine_code = *linker;
  return SUCCESS;
}

int cuLinkDestroy(void *linker) {
  free(linker);
  return SUCCESS;
}

int cuModuleLoadData(const char **module, const char *machine_code) {
  *module = machine_code;
  return SUCCESS;
}

int cuModuleGetFunction(const char **function, const char *module, const char *name) {
  *function = strcmp(name, "add") == 0 ? "add" : strcmp(name, "fault") == 0 ? "fault" : "";
  if (strcmp(name, "tuned") == 0) {
    *function = module;
  }
  return SUCCESS;
}

int cuFuncGetAttribute(int *value, int attribute) {
  *value = attribute == 0 ? 1024 : 0; // The most threads in a block.
  return SUCCESS;
}

int cuLaunchKernel(const char *function, unsigned blocks_x, unsigned blocks_y, unsigned blocks_z,
                   unsigned threads_x, unsigned threads_y, unsigned threads_z, unsigned shared,
                   Stream *stream, void **parameters) {
  REQUIRE(blocks_x && blocks_y && blocks_z && threads_x && threads_y && threads_z);
  (void)shared;
  has_launched = true;
  Step step = {.kind = strcmp(function, "fault") == 0 ? FAULT : NOTHING};
  bool tuned = strcmp(function, "tuned") == 0;
  bool variant = strcmp(function, "variant") == 0;
  if (tuned) {
    enqueue(stream, step);
  }
  if (strcmp(function, "add") == 0 || tuned || variant) {
    step.kind = ADD;
    memcpy((void *)&step.out, parameters[0], sizeof step.out);
    memcpy((void *)&step.in, parameters[1], sizeof step.in);
    memcpy(&step.value, parameters[2], sizeof step.value);
    step.value += variant ? 1000 : 0;
  }
  return enqueue(stream, step);
}

// ---- The device ----

int cuDriverGetVersion(int *version) {
  *version = 12000;
  return SUCCESS;
}

int cuDeviceGetCount(int *count) {
  *count = 1;
  return SUCCESS;
}

int cuDeviceGetName(char *name, int capacity) {
  (void)snprintf(name, capacity, "stand-in");
  return SUCCESS;
}

int cuDeviceGetAttribute(int *value, int attribute) {
  enum { THREADS = 1, MAJOR = 75, MINOR = 76 };
  *value = attribute == THREADS ? 1024 : attribute == MAJOR ? 8 : attribute == MINOR ? 0 : 65536;
  return SUCCESS;
}

int cuDeviceTotalMem_v2(size_t *bytes) {
  *bytes = UINT32_MAX;
  return SUCCESS;
}

int cuCtxPushCurrent_v2(void) {
  contexts++;
  return SUCCESS;
}

int cuCtxPopCurrent_v2(void) {
  REQUIRE(contexts-- > 0);
  return SUCCESS;
}

int cuGetErrorName(int error, const char **text) {
  *text = error == ILLEGAL_ADDRESS ? "CUDA_ERROR_ILLEGAL_ADDRESS" : "CUDA_ERROR_OUT_OF_MEMORY";
  return SUCCESS;
}

int cuGetErrorString(int error, const char **text) { return cuGetErrorName(error, text); }

#define SUCCEEDS(name) \
  int name(void) { return SUCCESS; }
SUCCEEDS(cuInit)
SUCCEEDS(cuDeviceGet)
SUCCEEDS(cuDevicePrimaryCtxRetain)
SUCCEEDS(cuDevicePrimaryCtxRelease_v2)
SUCCEEDS(cuModuleUnload)
SUCCEEDS(cuFuncSetAttribute)
SUCCEEDS(cuTexObjectCreate)
SUCCEEDS(cuTexObjectDestroy)
SUCCEEDS(cuSurfObjectCreate)
SUCCEEDS(cuSurfObjectDestroy)
