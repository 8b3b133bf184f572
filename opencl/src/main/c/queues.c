/* Switches profiling on in every queue, and hides that from a host that did not ask for it. */
#include <pthread.h>
#include <search.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "library.h"

/* It stays until the driver uses its handle again, as events outlive their queue. */
typedef struct {
  cl_command_queue handle;
  atomic_bool hides_profiling;
  cl_queue_properties *list;
  size_t list_size;
} Queue;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *queues;

static cl_command_queue noted(cl_command_queue handle, cl_command_queue_properties asked,
                              const cl_queue_properties *list, size_t list_size) {
  if (!handle) return NULL;
  Queue *queue = allocate(1, sizeof *queue);
  bool hides = !(asked & CL_QUEUE_PROFILING_ENABLE);
  *queue = (Queue){handle, hides, copy_of(list, list_size), list_size};
  pthread_mutex_lock(&lock);
  Queue **place = tsearch(queue, &queues, compare_handles);
  if (place && *place != queue) {
    free((*place)->list);
    free(*place);
    *place = queue;
  }
  pthread_mutex_unlock(&lock);
  return handle;
}

static Queue *find(cl_command_queue handle) {
  pthread_mutex_lock(&lock);
  Queue **place = tfind((const void *)&handle, &queues, compare_handles);
  Queue *queue = place ? *place : NULL;
  pthread_mutex_unlock(&lock);
  return queue;
}

static bool is_hiding(const Queue *queue) { return queue && queue->hides_profiling; }

static void hide(const Queue *queue, cl_command_queue_properties *properties) {
  if (properties && is_hiding(queue)) *properties &= ~(cl_bitfield)CL_QUEUE_PROFILING_ENABLE;
}

static cl_command_queue create_queue(cl_context context, cl_device_id device,
                                     cl_command_queue_properties asked, cl_int *status) {
  cl_command_queue_properties timed = asked | CL_QUEUE_PROFILING_ENABLE;
  return noted(driver.clCreateCommandQueue(context, device, timed, status), asked, NULL, 0);
}

static cl_command_queue create_queue_from_list(cl_context context, cl_device_id device,
                                               const cl_queue_properties *given, cl_int *status) {
  size_t length = 0;
  while (given && given[length]) length += 2;
  cl_queue_properties list[length + 3];
  memset(list, 0, sizeof list);
  if (given) memcpy(list, given, length * sizeof *list);
  size_t at = 0;
  while (at < length && list[at] != CL_QUEUE_PROPERTIES) at += 2;
  cl_command_queue_properties asked = list[at + 1];
  list[at] = CL_QUEUE_PROPERTIES;
  list[at + 1] |= CL_QUEUE_PROFILING_ENABLE;
  return noted(driver.clCreateCommandQueueWithProperties(context, device, list, status), asked,
               given, given ? (length + 1) * sizeof *given : 0);
}

static cl_int get_queue_info(cl_command_queue handle, cl_command_queue_info name, size_t capacity,
                             void *value, size_t *size) {
  const Queue *queue = find(handle);
  if (queue && name == CL_QUEUE_PROPERTIES_ARRAY) {
    return answer((Query){capacity, value, size}, queue->list, queue->list_size);
  }
  cl_int status = driver.clGetCommandQueueInfo(handle, name, capacity, value, size);
  if (name == CL_QUEUE_PROPERTIES && status == CL_SUCCESS) hide(queue, value);
  return status;
}

static cl_int set_queue_property(cl_command_queue handle, cl_command_queue_properties changed,
                                 cl_bool enables, cl_command_queue_properties *before) {
  Queue *queue = find(handle);
  cl_int status = driver.clSetCommandQueueProperty(handle, changed, enables, before);
  if (!queue || status != CL_SUCCESS) return status;
  hide(queue, before);
  if (!(changed & CL_QUEUE_PROFILING_ENABLE)) return status;
  queue->hides_profiling = !enables;
  return driver.clSetCommandQueueProperty(handle, CL_QUEUE_PROFILING_ENABLE, CL_TRUE, NULL);
}

static cl_int get_profiling_info(cl_event event, cl_profiling_info name, size_t capacity,
                                 void *value, size_t *size) {
  cl_command_queue queue = NULL;
  driver.clGetEventInfo(event, CL_EVENT_COMMAND_QUEUE, sizeof(cl_command_queue), &queue, NULL);
  if (is_hiding(find(queue))) return CL_PROFILING_INFO_NOT_AVAILABLE;
  return driver.clGetEventProfilingInfo(event, name, capacity, value, size);
}

void intercept_queues(Functions *table) {
  table->clCreateCommandQueue = create_queue;
  table->clCreateCommandQueueWithProperties = create_queue_from_list;
  table->clGetCommandQueueInfo = get_queue_info;
  table->clSetCommandQueueProperty = set_queue_property;
  table->clGetEventProfilingInfo = get_profiling_info;
}
