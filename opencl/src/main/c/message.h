/* The one format of all that passes between the C side and Java; Message.java is its twin.
 * A field is a name, a NUL, a 32-bit size, that many bytes and a NUL. On a socket, a message is
 * its 32-bit size and its fields. Names may repeat, and a value may itself be a message. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define FORMAT(position, first) __attribute__((format(printf, position, first)))

/* Owns its bytes, unless it came from field_as_message. All zeros is the empty message. */
typedef struct {
  char *bytes;
  size_t size;
} Message;

/* A view into a message. The value of a missing field is NULL. */
typedef struct {
  const char *name;
  const char *value;
  size_t size;
} Field;

/* Returns zeroed memory, and never NULL. */
void *allocate(size_t count, size_t size);

/* Returns a copy that the caller frees, and never NULL. */
void *copy_of(const void *bytes, size_t size);

void message_add(Message *message, const char *name, const void *value, size_t size);
void message_add_text(Message *message, const char *name, const char *text);
void message_add_number(Message *message, const char *name, long long number);
Message message_copy(Message message);
void message_free(Message *message);

/* Steps to the next field, starting from one of all zeros. Stops at the end, or at damage. */
bool message_next(Message message, Field *field);
Field message_find(Message message, const char *name_format, ...) FORMAT(2, 3);
bool message_has(Message message, const char *name);
long long message_number(Message message, const char *name);
bool message_says(Message message, const char *name, const char *text);

bool field_is(Field field, const char *name);
Message field_as_message(Field field);

/* Moves a descriptor out of the place of a closed standard stream, where output would reach it. */
int beyond_standard_streams(int descriptor);

/* These fail if the other side has gone, and raise no SIGPIPE. Receiving replaces the message. */
bool message_send(int socket, Message message);
bool message_receive(int socket, Message *message);
