/* Tells the session how long some launches took, from a thread of its own. */
#pragma once

#include <stdint.h>

#include "library.h"

/* A launch that is timed; Sample.java says what the members mean. */
typedef struct {
  int64_t site;
  int64_t case_id;
  int64_t contender;
  int64_t turn;
  int64_t weight;
  int64_t nanoseconds;
} Sample;

/* Starts the thread, which sends on a connection. */
bool start_sampling(int connection);

/* Sends a sample with a launch's words, when its event is complete. Takes the event. With no event,
 * it sends the sample as it is. */
void send_sample(Sample sample, const uint64_t *words, size_t count, cl_event event);

/* Says, after all samples so far, that a site has gone. */
void send_release(int64_t site);

/* Tells whether a sample holds a reference to an event, for a caller that will ask the driver too.
 * The answer stands until samples are unlocked. */
bool lock_samples_and_find(cl_event event);
void unlock_samples(void);
