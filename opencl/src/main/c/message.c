#include "message.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static void *checked(void *memory) {
  if (!memory) {
    perror("clj-ptx");
    abort();
  }
  return memory;
}

void *allocate(size_t count, size_t size) { return checked(calloc(count ? count : 1, size)); }

void *copy_of(const void *bytes, size_t size) {
  void *copy = allocate(size, 1);
  return size ? memcpy(copy, bytes, size) : copy;
}

static void append(Message *message, const void *bytes, size_t size) {
  if (size) {
    message->bytes = checked(realloc(message->bytes, message->size + size));
    memcpy(message->bytes + message->size, bytes, size);
    message->size += size;
  }
}

void message_add(Message *message, const char *name, const void *value, size_t size) {
  uint32_t stated_size = (uint32_t)size;
  append(message, name, strlen(name) + 1);
  append(message, &stated_size, sizeof stated_size);
  append(message, value, size);
  append(message, "", 1);
}

void message_add_text(Message *message, const char *name, const char *text) {
  message_add(message, name, text, text ? strlen(text) : 0);
}

void message_add_number(Message *message, const char *name, long long number) {
  char digits[sizeof "-9223372036854775808"];
  snprintf(digits, sizeof digits, "%lld", number);
  message_add_text(message, name, digits);
}

Message message_copy(Message message) {
  Message copy = {0};
  append(&copy, message.bytes, message.size);
  return copy;
}

void message_free(Message *message) {
  free(message->bytes);
  *message = (Message){0};
}

bool message_next(Message message, Field *field) {
  size_t start = field->value ? (size_t)(field->value - message.bytes) + field->size + 1 : 0;
  uint32_t size = 0;
  if (start >= message.size) return false;
  const char *name = message.bytes + start;
  size_t value_start = start + strnlen(name, message.size - start) + 1 + sizeof size;
  if (value_start >= message.size) return false;
  memcpy(&size, message.bytes + value_start - sizeof size, sizeof size);
  if (size >= message.size - value_start || message.bytes[value_start + size]) return false;
  *field = (Field){name, message.bytes + value_start, size};
  return true;
}

Field message_find(Message message, const char *name_format, ...) {
  char *name = NULL;
  va_list arguments;
  va_start(arguments, name_format);
  int length = vasprintf(&name, name_format, arguments);
  va_end(arguments);
  checked(length < 0 ? NULL : name);
  Field found = {0};
  for (Field field = {0}; !found.value && message_next(message, &field);) {
    if (field_is(field, name)) found = field;
  }
  free(name);
  return found;
}

bool message_has(Message message, const char *name) {
  return message_find(message, "%s", name).value != NULL;
}

long long message_number(Message message, const char *name) {
  const char *digits = message_find(message, "%s", name).value;
  return digits ? strtoll(digits, NULL, 10) : 0;
}

bool message_says(Message message, const char *name, const char *text) {
  const char *value = message_find(message, "%s", name).value;
  return value && strcmp(value, text) == 0;
}

bool field_is(Field field, const char *name) { return strcmp(field.name, name) == 0; }

Message field_as_message(Field field) { return (Message){(char *)field.value, field.size}; }

int beyond_standard_streams(int descriptor) {
  if (descriptor < 0 || descriptor > STDERR_FILENO) return descriptor;
  int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  close(descriptor);
  return moved;
}

static bool transfer(int socket, char *bytes, size_t size, bool sending) {
  while (size) {
    ssize_t done = sending ? send(socket, bytes, size, MSG_NOSIGNAL) : recv(socket, bytes, size, 0);
    if (done < 0 && errno == EINTR) continue;
    if (done <= 0) return false;
    bytes += done;
    size -= (size_t)done;
  }
  return true;
}

/* It sends once, as each time may wake the other side. */
bool message_send(int socket, Message message) {
  if (message.size > INT32_MAX) return false;
  uint32_t size = (uint32_t)message.size;
  char *whole = allocate(sizeof size + size, 1);
  memcpy(whole, &size, sizeof size);
  if (size) memcpy(whole + sizeof size, message.bytes, size);
  bool sent = transfer(socket, whole, sizeof size + size, true);
  free(whole);
  return sent;
}

bool message_receive(int socket, Message *message) {
  uint32_t size = 0;
  message_free(message);
  if (!transfer(socket, (char *)&size, sizeof size, false)) return false;
  *message = (Message){allocate(size, 1), size};
  if (transfer(socket, message->bytes, size, false)) return true;
  message_free(message);
  return false;
}
