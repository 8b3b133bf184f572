#include "head_start.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* These take no value and go together; see ExecRequest.java. */
static bool is_plain_option(const char *word) {
  static const char *const options[] = {"--report", "--explain", "--strict", "--no-variants",
                                        "--own-device-info"};
  for (size_t i = 0; i < sizeof options / sizeof *options; i++) {
    if (strcmp(word, options[i]) == 0) return true;
  }
  return false;
}

/* Returns NULL if there is another option. */
static char **skip_plain_options(char **words) {
  while (*words && is_plain_option(*words)) words++;
  if (!*words || **words != '-') return words;
  return strcmp(*words, "--") == 0 ? words + 1 : NULL;
}

static bool is_relative(const char *variable) {
  const char *path = getenv(variable);
  return path && *path && *path != '/';
}

/* Empty entries are common by mistake, and no JDK lies in the folder that they stand for. */
static bool has_relative_entry(const char *list) {
  for (char before = ':'; list && *list; before = *list++) {
    if (before == ':' && *list != ':' && *list != '/') return true;
  }
  return false;
}

static bool finds_java_relatively(void) {
  const char *home = getenv("JAVA_HOME");
  return home && *home ? *home != '/' : has_relative_entry(getenv("PATH"));
}

/* The program may delete the working directory at once, so the session must not need it. */
static bool needs_working_directory(void) {
  return finds_java_relatively() || is_relative("HOME") || is_relative("XDG_CACHE_HOME");
}

static bool limits_addresses(void) {
  struct rlimit limit;
  return getrlimit(RLIMIT_AS, &limit) || limit.rlim_cur != RLIM_INFINITY;
}

static bool has_settings_to_check(const char *installation) {
  return strchr(installation, ':') || getenv("CLJ_PTX_JAVA_OPTIONS") ||
         getenv("CLJ_PTX_CACHE_MIB") || limits_addresses();
}

static void add_path(Message *order, const char *name, const char *folder, const char *file) {
  char *path = NULL;
  if (asprintf(&path, "%s/%s", folder, file) < 0) abort();
  message_add_text(order, name, path);
  free(path);
}

Message foresee_order(const char *installation, const char *folder, char **arguments) {
  Message order = {0};
  char **command = skip_plain_options(arguments);
  if (!command || !*command) return order;
  if (has_settings_to_check(installation) || needs_working_directory()) return order;
  long long words = 0;
  while (command[words]) words++;
  message_add_number(&order, "words", words);
  add_path(&order, "library", installation, "lib/exec/libclj-ptx-opencl.so");
  add_path(&order, "socket", folder, "socket");
  return order;
}

typedef struct {
  int lock;
  int control;
} Gate;

static void *open_gate(void *argument) {
  Gate *gate = argument;
  TEMP_FAILURE_RETRY(poll(&(struct pollfd){.fd = gate->control, .events = POLLIN}, 1, -1));
  close(gate->lock);
  free(gate);
  return NULL;
}

void unlock_when_ready(int lock, int control) {
  Gate *gate = copy_of(&(Gate){lock, control}, sizeof *gate);
  pthread_t thread;
  if (pthread_create(&thread, NULL, open_gate, gate)) open_gate(gate);
}
