/* Runs a command on the processor time that nothing else wants. Usage: yielding PATH ARGUMENT... */
#include <sched.h>
#include <stdio.h>
#include <unistd.h>

int main(int count, char **arguments) {
  if (count < 2) return 1;
  /* Where the system forbids this, the command runs all the same. */
  sched_setscheduler(0, SCHED_IDLE, &(struct sched_param){0});
  execv(arguments[1], arguments + 1);
  perror(arguments[1]);
  return 1;
}
