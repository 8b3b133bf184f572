/* Connections to the session. Each request has its own, so threads and forks share none. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "library.h"

/* Read at load time, as a program may change its environment later. */
static struct sockaddr_un address = {.sun_family = AF_UNIX};

__attribute__((constructor)) static void read_address(void) {
  const char *path = getenv("CLJ_PTX_SESSION");
  snprintf(address.sun_path, sizeof address.sun_path, "%s", path ? path : "");
}

/* Once the session has ended, another user could listen at its path. */
static bool is_trusted(int connection) {
  struct ucred peer;
  socklen_t size = sizeof peer;
  return getsockopt(connection, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
         peer.uid == geteuid();
}

void session_await(void) {
  struct sockaddr_un copy = address;
  int folder = open(dirname(copy.sun_path), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
  if (folder < 0) return;
  struct stat status;
  if (fstat(folder, &status) == 0 && status.st_uid == geteuid()) {
    TEMP_FAILURE_RETRY(flock(folder, LOCK_SH));
  }
  close(folder);
}

int session_open(Message request) {
  int connection = beyond_standard_streams(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  if (connection < 0) return -1;
  int failed = 0;
  do {
    failed = connect(connection, (const struct sockaddr *)&address, sizeof address);
  } while (failed && errno == EINTR);
  if (!failed && is_trusted(connection) && message_send(connection, request)) return connection;
  close(connection);
  return -1;
}

Message session_ask(Message request) {
  Message reply = {0};
  int connection = session_open(request);
  if (connection >= 0) {
    message_receive(connection, &reply);
    close(connection);
  }
  return reply;
}
