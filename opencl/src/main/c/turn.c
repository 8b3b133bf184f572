#include "turn.h"

#include <pthread.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t ended = PTHREAD_COND_INITIALIZER;
static Turn *turns;

/* Returns the link to a program's turn, or else the empty one that ends the list. */
static Turn **link_to(cl_program handle) {
  Turn **link = &turns;
  while (*link && (*link)->handle != handle) link = &(*link)->next;
  return link;
}

void await_turn(Turn *turn) {
  pthread_mutex_lock(&lock);
  while (*link_to(turn->handle)) pthread_cond_wait(&ended, &lock);
  turn->next = turns;
  turns = turn;
  pthread_mutex_unlock(&lock);
}

void end_turn(Turn *turn) {
  pthread_mutex_lock(&lock);
  *link_to(turn->handle) = turn->next;
  pthread_cond_broadcast(&ended);
  pthread_mutex_unlock(&lock);
}
