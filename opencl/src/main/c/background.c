#include "background.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 30 };

/* glibc's half of C++'s thread_local. */
int at_thread_exit(void (*destructor)(void *), void *object,
                   void *library) __asm__("__cxa_thread_atexit_impl");

static pthread_rwlock_t in_driver = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;
static void (*farewell)(void);
static _Atomic pid_t process;

bool start_thread(void *(*work)(void *), void *argument) {
  sigset_t all;
  sigset_t original;
  pthread_t thread;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &original);
  bool started = !pthread_create(&thread, NULL, work, argument);
  if (started) pthread_detach(thread);
  pthread_sigmask(SIG_SETMASK, &original, NULL);
  return started;
}

void enter_driver(void) { pthread_rwlock_rdlock(&in_driver); }

void leave_driver(void) { pthread_rwlock_unlock(&in_driver); }

static void end(void) {
  if (atomic_exchange(&process, 0) != getpid()) return; /* It has run, or this is a fork. */
  struct timespec limit = {time(NULL) + PATIENCE_SECONDS, 0};
  if (!pthread_rwlock_timedwrlock(&in_driver, &limit)) farewell();
}

static void end_main_thread(void *unused) {
  (void)unused;
  end();
}

/* The driver's JIT may register exit handlers after ours, which would run first. A thread's own
 * destructors run before them all. */
void at_end(void (*last_words)(void)) {
  farewell = last_words;
  process = getpid();
  atexit(end);
  if (gettid() == process) at_thread_exit(end_main_thread, NULL, (void *)&farewell);
}
