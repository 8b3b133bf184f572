#include "repeats.h"

#include <pthread.h>
#include <stdint.h>
#include <string.h>

enum { ENTRIES = 1024, USUAL_ARGUMENTS = 32, LARGEST_VALUE = 32 };

typedef struct {
  uint64_t era;
  Setting setting; /* Its value points to the copy below, or is null. */
  char bytes[LARGEST_VALUE];
} Entry;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Entry entries[ENTRIES];

/* Only entries of the present era count. */
static _Atomic uint64_t era = 1;

/* Kernels that are created together have adjacent words for handles. */
static Entry *place_of(Setting setting) {
  uintptr_t kernel = (uintptr_t)setting.kernel / sizeof(void *);
  return &entries[(kernel * USUAL_ARGUMENTS + setting.index) % ENTRIES];
}

static bool are_equal(Setting known, Setting given) {
  if (known.kernel != given.kernel || known.index != given.index || known.size != given.size) {
    return false;
  }
  return known.value && given.value ? memcmp(known.value, given.value, known.size) == 0
                                    : known.value == given.value;
}

bool repeats_contain(Setting setting) {
  pthread_mutex_lock(&lock);
  const Entry *entry = place_of(setting);
  bool known = entry->era == era && are_equal(entry->setting, setting);
  pthread_mutex_unlock(&lock);
  return known;
}

void repeats_add(Setting setting) {
  if (setting.value && setting.size > LARGEST_VALUE) return;
  pthread_mutex_lock(&lock);
  Entry *entry = place_of(setting);
  entry->era = era;
  entry->setting = setting;
  if (setting.value) entry->setting.value = memcpy(entry->bytes, setting.value, setting.size);
  pthread_mutex_unlock(&lock);
}

void repeats_clear(void) { era++; }

/* The child of a fork has none of the parent's kernels. */
static void forget_repeats(void) {
  pthread_mutex_init(&lock, NULL);
  repeats_clear();
}

__attribute__((constructor)) static void prepare_for_fork(void) {
  pthread_atfork(NULL, NULL, forget_repeats);
}
