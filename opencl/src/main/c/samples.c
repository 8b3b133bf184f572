#include "samples.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "background.h"
#include "measurement.h"

enum { SHORTEST_PAUSE_MICROSECONDS = 500, LONGEST_PAUSE_MICROSECONDS = 64000 };

typedef struct Pending {
  struct Pending *next;
  const char *name;
  cl_event event;
  size_t size;
  Sample sample;
  uint64_t words[];
} Pending;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t arrival = PTHREAD_COND_INITIALIZER;
static Pending *oldest;
static Pending **end = &oldest;
static int session = -1;

/* Held while the oldest is let go, which no launch must wait for. */
static pthread_mutex_t releasing = PTHREAD_MUTEX_INITIALIZER;

static void enqueue(const char *name, Sample sample, const uint64_t *words, size_t count,
                    cl_event event) {
  size_t size = count * sizeof *words;
  Pending *pending = allocate(1, sizeof *pending + size);
  *pending = (Pending){NULL, name, event, sizeof sample + size, sample};
  if (size) memcpy(pending->words, words, size);
  pthread_mutex_lock(&lock);
  *end = pending;
  end = &pending->next;
  pthread_mutex_unlock(&lock);
  pthread_cond_signal(&arrival);
}

void send_sample(Sample sample, const uint64_t *words, size_t count, cl_event event) {
  enqueue("sample", sample, words, count, event);
}

void send_release(int64_t site) { enqueue("release", (Sample){.site = site}, NULL, 0, NULL); }

static Pending *peek(void) {
  pthread_mutex_lock(&lock);
  Pending *pending = oldest;
  pthread_mutex_unlock(&lock);
  return pending;
}

static void drop_oldest(void) {
  pthread_mutex_lock(&releasing);
  pthread_mutex_lock(&lock);
  Pending *pending = oldest;
  oldest = pending->next;
  if (!oldest) end = &oldest;
  pthread_mutex_unlock(&lock);
  if (pending->event) driver.clReleaseEvent(pending->event);
  pthread_mutex_unlock(&releasing);
  free(pending);
}

/* It never waits, as a launch may depend on an event that the host has yet to set. */
static Message take_finished(bool skips_unfinished) {
  Message finished = {0};
  for (Pending *pending = peek(); pending; pending = peek()) {
    bool ended = !pending->event || status_of(pending->event) <= CL_COMPLETE;
    if (!ended && !skips_unfinished) break;
    if (ended && pending->event) pending->sample.nanoseconds = device_time(pending->event);
    if (ended) message_add(&finished, pending->name, &pending->sample, pending->size);
    drop_oldest();
  }
  return finished;
}

static bool send_finished_samples(bool skips_unfinished) {
  Message finished = take_finished(skips_unfinished);
  bool any = finished.size > 0;
  if (any) message_send(session, finished);
  message_free(&finished);
  return any;
}

static void *keep_sending(void *unused) {
  for (useconds_t pause = SHORTEST_PAUSE_MICROSECONDS;;) {
    pthread_mutex_lock(&lock);
    while (!oldest) pthread_cond_wait(&arrival, &lock);
    pthread_mutex_unlock(&lock);
    usleep(pause);
    enter_driver();
    bool sent = send_finished_samples(false);
    leave_driver();
    if (sent) pause = SHORTEST_PAUSE_MICROSECONDS;
    if (!sent && pause < LONGEST_PAUSE_MICROSECONDS) pause *= 2;
  }
  return unused;
}

/* The driver takes long to shut down, which leaves the session time to finish. */
static void send_last(void) {
  send_finished_samples(true);
  Message last = {0};
  message_add_text(&last, "end", "");
  message_send(session, last);
  message_free(&last);
}

bool start_sampling(int connection) {
  session = connection;
  at_end(send_last);
  return start_thread(keep_sending, NULL);
}

bool lock_samples_and_find(cl_event event) {
  pthread_mutex_lock(&releasing);
  pthread_mutex_lock(&lock);
  const Pending *pending = oldest;
  while (pending && pending->event != event) pending = pending->next;
  pthread_mutex_unlock(&lock);
  return pending != NULL;
}

void unlock_samples(void) { pthread_mutex_unlock(&releasing); }
