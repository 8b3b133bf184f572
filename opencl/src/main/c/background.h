/* The library's own threads. None is inside the driver while the process ends. */
#pragma once

#include "library.h"

/* Starts a thread that takes no signals. */
bool start_thread(void *(*work)(void *), void *argument);

/* Such a thread brackets its calls of the driver with these. Once the process is ending, entering
 * never returns. */
void enter_driver(void);
void leave_driver(void);

/* Has exit wait for the threads that are inside the driver, and then call a function. */
void at_end(void (*last_words)(void));
