/* Times each launch, for --report and --compare. Otherwise launches go straight to the driver. */
#include <stdlib.h>

#include "measurement.h"

static cl_command_queue create_queue(cl_context context, cl_device_id device,
                                     cl_command_queue_properties properties, cl_int *status) {
  return driver.clCreateCommandQueue(context, device, properties | CL_QUEUE_PROFILING_ENABLE,
                                     status);
}

static cl_command_queue create_queue_from_list(cl_context context, cl_device_id device,
                                               const cl_queue_properties *given, cl_int *status) {
  size_t length = 0;
  while (given && given[length]) length += 2;
  cl_queue_properties list[length + 3];
  size_t next = 2;
  list[0] = CL_QUEUE_PROPERTIES;
  list[1] = CL_QUEUE_PROFILING_ENABLE;
  for (size_t i = 0; i < length; i += 2) {
    if (given[i] == CL_QUEUE_PROPERTIES) {
      list[1] |= given[i + 1];
    } else {
      list[next++] = given[i];
      list[next++] = given[i + 1];
    }
  }
  list[next] = 0;
  return driver.clCreateCommandQueueWithProperties(context, device, list, status);
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                     const size_t *offset, const size_t *global_size, const size_t *local_size,
                     cl_uint wait_count, const cl_event *wait_list, cl_event *event_out) {
  cl_event event = NULL;
  cl_int status = driver.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global_size,
                                                local_size, wait_count, wait_list, &event);
  if (status != CL_SUCCESS || !event) return status;
  if (event_out) {
    driver.clRetainEvent(event);
    *event_out = event;
  }
  Message record = {0};
  char *name = entry_name(kernel);
  message_add_text(&record, "kernel", name);
  free(name);
  send_when_done(event, record, NULL, 0);
  return status;
}

static cl_int launch_task(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count,
                          const cl_event *wait_list, cl_event *event) {
  size_t one = 1;
  return launch(queue, kernel, 1, NULL, &one, &one, wait_count, wait_list, event);
}

/* A program that is killed later has then reported all that it waited for. */
static cl_int finish(cl_command_queue queue) {
  cl_int status = driver.clFinish(queue);
  send_finished();
  return status;
}

void intercept_launches(Functions *table) {
  table->clCreateCommandQueue = create_queue;
  table->clCreateCommandQueueWithProperties = create_queue_from_list;
  table->clEnqueueNDRangeKernel = launch;
  table->clEnqueueTask = launch_task;
  table->clFinish = finish;
}
