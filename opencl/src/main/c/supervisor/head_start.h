/* The JVM of the session takes about as long to start as NVIDIA's driver does in the program. So
 * where the session has nothing to refuse, the program does not wait for its order to run. */
#pragma once

#include "../message.h"

/* Returns the order that the session is sure to give for the arguments of exec, or else the empty
 * message. */
Message foresee_order(const char *installation, const char *folder, char **arguments);

/* Closes the folder's lock once the session has spoken on the control socket, or has ended. The
 * caller has blocked all signals, so the thread that waits takes none. */
void unlock_when_ready(int lock, int control);
