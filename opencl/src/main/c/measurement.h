/* Tells the session about commands, once they have finished. */
#pragma once

#include "library.h"

cl_int status_of(cl_event event);

/* The nanoseconds that a complete command took; 0 if they are unknown. */
long long device_time(cl_event event);

/* Sends a record now. Takes the message. */
void send_record(Message record);

/* Sends a record when an event is complete: with `data`, if that is not NULL, and else with the
 * command's device time. Takes the event, the record and the data. */
void send_when_done(cl_event event, Message record, void *data, size_t size);

/* Sends the records of all commands that have finished. */
void send_finished(void);
