/* The platform's process: a JVM that starts at the host's first call, and ends when the host does.
 * It is no child of the host, and shares no signal handler, library or thread with it. */
#pragma once

#include "channel.h"

/* What the platform needs to know of the library; HostProcess.java reads it. */
typedef struct {
  const char *function_names;
  const void *dispatch_table;
} Introduction;

/* Returns a channel that no other thread is using, or NULL if the platform cannot be reached. */
Channel *process_take_channel(const Introduction *introduction);

void process_return_channel(Channel *channel);
