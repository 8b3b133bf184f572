/* Runs each launch with the variant whose guard it passes, or else with the general code. */
#include <string.h>

#include "arguments.h"
#include "samples.h"

/* See Sample.java. */
enum { NO_CASE = -1, NO_TURN = -1, REFUSED = -1, GENERAL = 0, SAMPLING_GROWTH = 16 };

typedef struct {
  cl_command_queue queue;
  cl_uint dimensions;
  const size_t *offset;
  const size_t *global_size;
  const size_t *local_size;
  cl_uint wait_count;
  const cl_event *wait_list;
} Launch;

/* How a launch is to run. It is timed if its sample has a weight or a turn. */
typedef struct {
  const Kernel *kernel;
  Case *matched;
  Code *code; /* Taken; or NULL for the general code. */
  Sample sample;
} Route;

/* A local size of 0 is an error, which must not pass for none. */
static bool describe_range(const Launch *launch, uint64_t *range) {
  if (launch->dimensions < 1 || launch->dimensions > AXES || !launch->global_size) return false;
  range[DIMENSIONS] = launch->dimensions;
  for (cl_uint axis = 0; axis < launch->dimensions; axis++) {
    if (launch->local_size && !launch->local_size[axis]) return false;
    range[OFFSETS] |= launch->offset ? launch->offset[axis] : 0;
    range[GLOBAL_SIZE + axis] = launch->global_size[axis];
    range[LOCAL_SIZE + axis] = launch->local_size ? launch->local_size[axis] : 0;
  }
  return true;
}

static bool passes(const Case *guard, const uint64_t *range, const Kernel *kernel) {
  if (!guard->mask) return false;
  uint64_t differences = 0;
  for (size_t i = 0; i < kernel->layout->word_count; i++) {
    uint64_t word = i < RANGE_WORDS ? range[i] : kernel->words[i];
    differences |= (word ^ guard->words[i]) & guard->mask[i];
  }
  return !differences;
}

/* Returns the launches that this one stands for, or 0 if it is not picked. */
static int64_t weigh(Sampler *sampler) {
  int64_t weight = ++sampler->launches - sampler->last_picked;
  if (weight <= sampler->last_picked / SAMPLING_GROWTH) return 0;
  sampler->last_picked = sampler->launches;
  return weight;
}

/* A launch does not wait for a variant that another thread is launching. */
static void pick_code(Route *route) {
  Case *matched = route->matched;
  bool on_trial = matched->next_turn < matched->end_turn;
  int64_t contender =
      on_trial ? matched->turns[matched->next_turn - matched->first_turn] : matched->usual;
  Code *code = matched->codes[contender];
  route->code = code && !atomic_exchange(&code->taken, true) ? code : NULL;
  route->sample.case_id = matched->id;
  route->sample.contender = route->code ? contender : GENERAL;
  if (on_trial && route->sample.contender == contender) route->sample.turn = matched->next_turn;
}

static Site *site_on(const Kernel *kernel, cl_device_id device) {
  Site **site = kernel->sites;
  while (*site && (*site)->device != device) site++;
  return *site;
}

static Route plan_route(cl_kernel handle, cl_command_queue queue, const uint64_t *range) {
  Route route = {.sample = {.case_id = NO_CASE, .turn = NO_TURN}};
  cl_device_id device = NULL;
  driver.clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, NULL);
  lock_sites();
  const Kernel *kernel = find_kernel(handle);
  Site *site = kernel && !kernel->unknown_count ? site_on(kernel, device) : NULL;
  if (site) {
    route.kernel = kernel;
    route.matched = site->cases;
    while (route.matched && !passes(route.matched, range, kernel)) {
      route.matched = route.matched->next;
    }
    route.sample.site = site->id;
    route.sample.weight = weigh(route.matched ? &route.matched->sampler : &site->misses);
    if (route.matched) pick_code(&route);
  }
  unlock_sites();
  return route;
}

static cl_int enqueue(const Launch *launch, cl_kernel kernel, const size_t *sizes,
                      cl_event *event) {
  return driver.clEnqueueNDRangeKernel(launch->queue, kernel, launch->dimensions, launch->offset,
                                       sizes ? sizes : launch->global_size,
                                       sizes ? sizes + launch->dimensions : launch->local_size,
                                       launch->wait_count, launch->wait_list, event);
}

/* Any error is the general code's. A variant that fails where that does not stays taken. */
static cl_int follow_route(Route *route, const Launch *launch, cl_kernel general, cl_event *event) {
  Code *code = route->code;
  if (!code) return enqueue(launch, general, NULL, event);
  cl_int status = pass_arguments(route->kernel, code);
  if (status == CL_SUCCESS) status = enqueue(launch, code->kernel, code->sizes, event);
  if (status != CL_SUCCESS) {
    status = enqueue(launch, general, NULL, event);
    if (status == CL_SUCCESS) {
      route->sample.nanoseconds = REFUSED;
      return status;
    }
  }
  code->taken = false;
  return status;
}

static void report(const Route *route, const uint64_t *range, cl_event event) {
  size_t count = route->kernel->layout->word_count;
  uint64_t words[count];
  memcpy(words, route->kernel->words, sizeof words);
  memcpy(words, range, RANGE_WORDS * sizeof *range);
  send_sample(route->sample, words, count, event);
  Case *matched = route->matched;
  lock_sites();
  if (matched && matched->next_turn == route->sample.turn) matched->next_turn++;
  unlock_sites();
}

static cl_int launch_kernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                            const size_t *offset, const size_t *global_size,
                            const size_t *local_size, cl_uint wait_count, const cl_event *wait_list,
                            cl_event *event_out) {
  Launch launch = {queue, dimensions, offset, global_size, local_size, wait_count, wait_list};
  uint64_t range[RANGE_WORDS] = {0};
  if (!describe_range(&launch, range)) return enqueue(&launch, kernel, NULL, event_out);
  Route route = plan_route(kernel, queue, range);
  bool timed = route.sample.weight || route.sample.turn != NO_TURN;
  cl_event ours = NULL;
  cl_int status = follow_route(&route, &launch, kernel, timed && !event_out ? &ours : event_out);
  if (status != CL_SUCCESS) return status;
  if (route.sample.nanoseconds == REFUSED) {
    if (ours) driver.clReleaseEvent(ours);
    report(&route, range, NULL);
  } else if (timed) {
    if (event_out && *event_out) driver.clRetainEvent(ours = *event_out);
    report(&route, range, ours);
  }
  return status;
}

/* Leaves out the reference that a sample holds. */
static cl_int get_event_info(cl_event event, cl_event_info name, size_t capacity, void *value,
                             size_t *size) {
  if (name != CL_EVENT_REFERENCE_COUNT || !value) {
    return driver.clGetEventInfo(event, name, capacity, value, size);
  }
  bool held = lock_samples_and_find(event);
  cl_int status = driver.clGetEventInfo(event, name, capacity, value, size);
  unlock_samples();
  if (status == CL_SUCCESS) *(cl_uint *)value -= held;
  return status;
}

void intercept_variants(Functions *table) {
  table->clEnqueueNDRangeKernel = launch_kernel;
  table->clGetEventInfo = get_event_info;
}
