#include "sites.h"

#include <pthread.h>
#include <stdlib.h>

#include "samples.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Executable *executables;

void lock_sites(void) { pthread_mutex_lock(&lock); }

void unlock_sites(void) { pthread_mutex_unlock(&lock); }

void add_executable(Executable *executable) {
  lock_sites();
  executable->references = 1;
  executable->next = executables;
  executables = executable;
  unlock_sites();
}

static Executable *find_executable(cl_program program) {
  Executable *executable = program ? executables : NULL;
  while (executable && executable->program != program) executable = executable->next;
  return executable;
}

Executable *hold_executable(cl_program program) {
  lock_sites();
  Executable *executable = find_executable(program);
  if (executable) executable->references++;
  unlock_sites();
  return executable;
}

static Site *site_in(const Executable *executable, int64_t id) {
  Site *site = executable->sites;
  while (site && site->id != id) site = site->next;
  return site;
}

Executable *begin_order(int64_t id, Site **site, cl_context *context) {
  lock_sites();
  Executable *executable = executables;
  while (executable && !(executable->program && site_in(executable, id))) {
    executable = executable->next;
  }
  if (executable) {
    executable->orders++;
    *site = site_in(executable, id);
    if (context) driver.clRetainContext(*context = executable->context);
  }
  unlock_sites();
  return executable;
}

static void free_cases(Case *first) {
  for (Case *next = NULL; first; first = next) {
    next = first->next;
    for (int i = 0; i < MOST_CONTENDERS; i++) {
      if (!first->codes[i]) continue;
      driver.clReleaseKernel(first->codes[i]->kernel);
      free(first->codes[i]->sizes);
      free(first->codes[i]);
    }
    free(first->mask);
    free(first->words);
    free(first->turns);
    free(first);
  }
}

static void destroy(Executable *executable) {
  for (Site *site = executable->sites, *next = NULL; site; site = next) {
    next = site->next;
    send_release(site->id);
    free_cases(site->cases);
    free(site->entry);
    free(site->slots);
    free(site);
  }
  free(executable);
}

static void unlock_and_destroy_if_unused(Executable *executable) {
  bool unused = executable && !executable->references && !executable->orders;
  if (unused) {
    Executable **link = &executables;
    while (*link != executable) link = &(*link)->next;
    *link = executable->next;
  }
  unlock_sites();
  if (unused) destroy(executable);
}

void drop_executable(cl_program program) {
  lock_sites();
  Executable *executable = find_executable(program);
  if (executable && --executable->references == 0) executable->program = NULL;
  unlock_and_destroy_if_unused(executable);
}

void end_order(Executable *executable) {
  lock_sites();
  executable->orders--;
  unlock_and_destroy_if_unused(executable);
}
