/* Threads may build one program for different devices at once. They take turns, as each build
 * replaces the one executable. Builds of different programs run in parallel. */
#pragma once

#include "library.h"

/* Lives on its thread's stack from await_turn to end_turn. */
typedef struct Turn {
  cl_program handle;
  struct Turn *next;
} Turn;

void await_turn(Turn *turn);
void end_turn(Turn *turn);
