/* The programs that clj-ptx has built.
 *
 * The host's handle is the driver's program with the source, which is never built. Kernels come
 * from a second program, made from our PTX. Whatever else a host may ask, the session has answered
 * in advance, so it keeps no state and this side no logic. */
#pragma once

#include "library.h"

typedef struct {
  cl_uint count;
  cl_device_id *ids;
} Devices;

typedef struct Program {
  cl_program handle;
  cl_program executable; /* NULL if no device has one. */
  Devices devices;
  Message *answers;          /* For each device; empty if it has no build. */
  cl_uint kernel_references; /* Each also holds a reference to the handle. */
  struct Program *next;
} Program;

/* Guards the list of programs and their members. It is recursive, and not held while building. */
void lock_programs(void);
void unlock_programs(void);

/* Finds a program by its handle or its executable; NULL if it is the driver's alone. */
Program *find_program(cl_program program);
Program *register_program(cl_program handle, Devices devices);
void forget_program(Program *program);
cl_int release_program(cl_program handle);

/* Returns the answers for a device; NULL if it is not the program's. */
Message *answers_on(const Program *program, cl_device_id device);

/* Returns the answers of a device with an executable, or else an empty message. */
Message executable_answers(const Program *program);

/* Makes the executable anew, from the PTX in the answers. Adds the driver's log to `outcome`. */
cl_int load_executable(Program *program, Message *outcome);

/* These return what the driver knows, in memory that the caller frees. */
char *source_of(cl_program program);
Devices devices_of(cl_program program);

cl_context context_of(cl_program program);
void add_log(Message *outcome, cl_program program, cl_device_id device);
