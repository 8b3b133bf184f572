/* The private folder of one exec, which holds the session's socket. */
#pragma once

/* Returns its path, or NULL after an error message. */
char *folder_create(void);

/* Until the descriptor that it returns is closed, the library waits before its first request; see
 * session_await. Returns -1 if the file system has no locks. */
int folder_lock(const char *path);

void folder_remove(const char *path);
