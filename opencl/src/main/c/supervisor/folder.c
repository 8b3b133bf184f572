#include "folder.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "../message.h"

/* Leaves room for the socket's name in the 108 bytes of an address. */
enum { LONGEST_PARENT = 70 };

/* A JVM cannot name a path whose bytes are not text in its encoding. */
static bool is_ascii(const char *text) {
  while (*text && isascii(*text)) text++;
  return !*text;
}

static bool is_fit_parent(const char *path) {
  return path && *path == '/' && strlen(path) <= LONGEST_PARENT && is_ascii(path);
}

char *folder_create(void) {
  const char *parents[] = {getenv("TMPDIR"), "/tmp", "/dev/shm"};
  for (size_t i = 0; i < sizeof parents / sizeof *parents; i++) {
    const char *parent = parents[i];
    if (!is_fit_parent(parent)) continue;
    char *path = NULL;
    if (asprintf(&path, "%s/clj-ptx-XXXXXX", parent) < 0) continue;
    if (mkdtemp(path)) return path;
    free(path);
  }
  fprintf(stderr, "clj-ptx: error: cannot create a folder in TMPDIR, /tmp or /dev/shm: %s\n",
          strerror(errno));
  return NULL;
}

/* Once the session has removed it, anybody may put a link in its place. */
static int open_folder(const char *path) {
  return beyond_standard_streams(open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

int folder_lock(const char *path) {
  int folder = open_folder(path);
  if (folder < 0 || flock(folder, LOCK_EX) == 0) return folder;
  close(folder);
  return -1;
}

void folder_remove(const char *path) {
  int place = open_folder(path);
  DIR *folder = place < 0 ? NULL : fdopendir(place);
  if (!folder) return;
  for (struct dirent *file; (file = readdir(folder));) unlinkat(place, file->d_name, 0);
  closedir(folder);
  rmdir(path);
}
