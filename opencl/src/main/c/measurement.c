#include "measurement.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { PIECE_BYTES = 1 << 24 };

typedef struct Pending {
  cl_event event;
  Message record;
  char *data;
  size_t size;
  struct Pending *next;
} Pending;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Pending *oldest;
static Pending **end = &oldest;
static int session = -1;
static pid_t process;

static void send_data(const Pending *read) {
  for (size_t offset = 0; offset < read->size; offset += PIECE_BYTES) {
    size_t rest = read->size - offset;
    Message piece = message_copy(read->record);
    message_add(&piece, "data", read->data + offset, rest < PIECE_BYTES ? rest : PIECE_BYTES);
    message_send(session, piece);
    message_free(&piece);
  }
}

long long device_time(cl_event event) {
  cl_ulong start = 0;
  cl_ulong stop = 0;
  driver.clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL);
  driver.clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof stop, &stop, NULL);
  return stop > start ? (long long)(stop - start) : 0;
}

static void send_time(Pending *launch) {
  message_add_number(&launch->record, "nanoseconds", device_time(launch->event));
  message_send(session, launch->record);
}

cl_int status_of(cl_event event) {
  cl_int status = CL_QUEUED;
  driver.clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL);
  return status;
}

/* It never waits, as a command may depend on an event that the host has yet to set. */
static void sweep(bool past_unfinished) {
  Pending **link = &oldest;
  while (*link) {
    Pending *pending = *link;
    cl_int status = status_of(pending->event);
    if (status > CL_COMPLETE) {
      if (!past_unfinished) return;
      link = &pending->next;
      continue;
    }
    if (!pending->data) send_time(pending);
    if (pending->data && status == CL_COMPLETE) send_data(pending);
    *link = pending->next;
    driver.clReleaseEvent(pending->event);
    message_free(&pending->record);
    free(pending->data);
    free(pending);
  }
  end = link;
}

void send_finished(void) {
  if (process != getpid()) return; /* Nothing was measured, or this is a fork. */
  pthread_mutex_lock(&lock);
  sweep(true);
  pthread_mutex_unlock(&lock);
}

/* The reply shows that the session knows of the connection, and will read it to its end. */
static void connect_once(void) {
  if (process) return;
  process = getpid();
  Message message = {0};
  message_add_text(&message, "request", "measure");
  session = session_open(message);
  message_receive(session, &message);
  message_free(&message);
  atexit(send_finished); /* Registered after the driver's handlers, it runs before them. */
}

void send_record(Message record) {
  pthread_mutex_lock(&lock);
  connect_once();
  message_send(session, record);
  pthread_mutex_unlock(&lock);
  message_free(&record);
}

void send_when_done(cl_event event, Message record, void *data, size_t size) {
  Pending *pending = allocate(1, sizeof *pending);
  *pending = (Pending){event, record, data, size, NULL};
  pthread_mutex_lock(&lock);
  connect_once();
  *end = pending;
  end = &pending->next;
  sweep(false);
  pthread_mutex_unlock(&lock);
}
