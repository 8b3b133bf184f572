/* Shows executables to the session, and carries out its orders about their variants. */
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "aside.h"
#include "background.h"
#include "program.h"
#include "samples.h"
#include "sites.h"

enum { IDLE_MILLISECONDS = 500 };

/* The session's name for this process; 0 if it has none. */
static long long process;

static void *copy_field(Message message, const char *name) {
  Field field = message_find(message, "%s", name);
  return field.size ? copy_of(field.value, field.size) : NULL;
}

/* The caller has locked the sites. */
static Case *case_of(Site *site, Message order) {
  int64_t id = message_number(order, "case");
  Case **link = &site->cases;
  while (*link && (*link)->id != id) link = &(*link)->next;
  if (!*link) {
    *link = allocate(1, sizeof **link);
    (*link)->id = id;
  }
  return *link;
}

static void choose(Site *site, Message order) {
  lock_sites();
  Case *chosen = case_of(site, order);
  if (!chosen->mask) site->misses = (Sampler){0}; /* Those that are left are of another kind. */
  free(chosen->mask);
  free(chosen->words);
  free(chosen->turns);
  chosen->mask = copy_field(order, "mask");
  chosen->words = copy_field(order, "words");
  chosen->turns = copy_field(order, "turns");
  chosen->usual = message_number(order, "usual");
  chosen->first_turn = message_number(order, "first-turn");
  chosen->end_turn = chosen->first_turn + (int64_t)message_find(order, "turns").size;
  if (chosen->next_turn < chosen->first_turn) chosen->next_turn = chosen->first_turn;
  unlock_sites();
}

/* Returns the name of a LaunchSite.Outcome. */
static const char *load(Site *site, cl_context context, Message order) {
  Field ptx = message_find(order, "ptx");
  if (message_has(order, "aside") && !compile_aside(site->device, ptx)) return "LATER";
  cl_program program = build_from_ptx(context, site->device, ptx);
  if (!program) return "REJECTED";
  cl_int status = CL_SUCCESS;
  cl_kernel kernel = driver.clCreateKernel(program, site->entry, &status);
  driver.clReleaseProgram(program);
  if (!kernel) return "REJECTED";
  Code *code = allocate(1, sizeof *code + site->slot_count * sizeof *code->stamps);
  code->kernel = kernel;
  code->sizes = copy_field(order, "sizes");
  code->owns_locals = message_number(order, "owns-locals") > 0;
  lock_sites();
  case_of(site, order)->codes[message_number(order, "contender")] = code;
  unlock_sites();
  return "DONE";
}

static const char *carry_out_order(Message order) {
  bool loads = message_has(order, "ptx");
  Site *site = NULL;
  cl_context context = NULL;
  Executable *executable =
      begin_order(message_number(order, "site"), &site, loads ? &context : NULL);
  if (!executable) return "GONE";
  if (!loads) choose(site, order);
  const char *outcome = loads ? load(site, context, order) : "DONE";
  end_order(executable);
  if (loads) driver.clReleaseContext(context);
  return outcome;
}

static void keep_side_context_only_if_busy(int session) {
  struct pollfd next = {.fd = session, .events = POLLIN | POLLRDHUP};
  if (poll(&next, 1, IDLE_MILLISECONDS) > 0 && next.revents == POLLIN) return;
  enter_driver();
  release_side_context();
  leave_driver();
}

static void *obey(void *connection) {
  int session = *(int *)connection;
  free(connection);
  for (Message order = {0}; message_receive(session, &order);) {
    Message reply = {0};
    enter_driver();
    message_add_text(&reply, "outcome", carry_out_order(order));
    leave_driver();
    if (message_has(order, "reply")) message_send(session, reply);
    message_free(&reply);
    if (message_has(order, "ptx") && has_side_context()) keep_side_context_only_if_busy(session);
  }
  close(session);
  return NULL;
}

static bool offer_thread(const char *role) {
  Message request = {0};
  message_add_text(&request, "request", role);
  message_add_number(&request, "process", process);
  int session = session_open(request);
  message_free(&request);
  return session >= 0 && start_thread(obey, copy_of(&session, sizeof session));
}

static void leave_to_parent(void) { process = 0; }

/* Choices have a thread of their own, so that none waits behind the driver's JIT. */
static void enrol(void) {
  Message message = {0};
  message_add_text(&message, "request", "sample");
  message_add_number(&message, "parent", getppid());
  int session = session_open(message);
  message_receive(session, &message);
  process = message_number(message, "process");
  if (!process || !start_sampling(session) || !offer_thread("choose") || !offer_thread("load")) {
    process = 0;
  }
  pthread_atfork(NULL, NULL, leave_to_parent);
  message_free(&message);
}

static void add_site(Executable *executable, cl_device_id device, Message description) {
  Site *site = allocate(1, sizeof *site);
  *site = (Site){.next = executable->sites,
                 .id = message_number(description, "site"),
                 .device = device,
                 .entry = strdup(message_find(description, "entry").value),
                 .slots = copy_field(description, "slots"),
                 .slot_count = message_find(description, "slots").size / sizeof(Slot),
                 .word_count = (size_t)message_number(description, "words")};
  executable->sites = site;
}

/* The session replies with the sites, and once they are listed here, with leave to go on. */
static void list_sites(int session, cl_program program, const cl_device_id *devices) {
  Message reply = {0};
  if (!message_receive(session, &reply) || !message_has(reply, "site")) {
    message_free(&reply);
    return;
  }
  Executable *executable = allocate(1, sizeof *executable);
  *executable = (Executable){.program = program, .context = context_of(program)};
  for (Field site = {0}; message_next(reply, &site);) {
    Message description = field_as_message(site);
    add_site(executable, devices[message_number(description, "device")], description);
  }
  add_executable(executable);
  if (message_send(session, (Message){0})) message_receive(session, &reply);
  message_free(&reply);
}

void watch(cl_program program, cl_uint count, const cl_device_id *devices, const size_t *sizes,
           const unsigned char **binaries) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  if (!program || !message_has(duties, "vary")) return;
  pthread_once(&once, enrol);
  if (!process) return;
  Message request = {0};
  message_add_text(&request, "request", "watch");
  message_add_number(&request, "process", process);
  for (cl_uint i = 0; i < count; i++) {
    add_device(&request, devices[i]);
    message_add(&request, "binary", binaries[i], strnlen((const char *)binaries[i], sizes[i]));
  }
  int session = session_open(request);
  message_free(&request);
  if (session < 0) return;
  list_sites(session, program, devices);
  close(session);
}
