/* The process of `clj-ptx exec`. Usage: supervisor INSTALLATION exec ARGUMENT...
 *
 * It starts the session, a JVM that reads the arguments and serves builds, and runs the program
 * when the session says so. A JVM cannot be the program's parent: it would change the program's
 * signal mask and descriptors, and cannot end by the signal that ended the program. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "message.h"

enum { FAILURE = 1, NOT_EXECUTABLE = 126, NOT_FOUND = 127 };

static _Noreturn void fail(const char *subject, int status) {
  fprintf(stderr, "clj-ptx: error: cannot run '%s': %s\n", subject, strerror(errno));
  _exit(status);
}

/* The session has the control socket as its input, and ends when that does. */
static pid_t start_session(char **arguments, int control) {
  pid_t session = fork();
  if (session < 0) fail(arguments[0], FAILURE);
  if (session > 0) return session;
  setsid(); /* Out of reach of the terminal's signals, which the program may survive. */
  dup2(control, STDIN_FILENO);
  fcntl(STDIN_FILENO, F_SETFD, 0);
  /* These are meant for the program, and would bring its agents and ports into our JVMs. */
  unsetenv("JAVA_TOOL_OPTIONS");
  unsetenv("JDK_JAVA_OPTIONS");
  unsetenv("_JAVA_OPTIONS");
  unsetenv("LD_PRELOAD");
  execv(arguments[0], arguments);
  fail(arguments[0], FAILURE);
}

static const char *prepend_to_list(const char *variable, const char *entry) {
  const char *rest = getenv(variable);
  char *list = NULL;
  bool joined = rest && *rest && asprintf(&list, "%s:%s", entry, rest) >= 0;
  setenv(variable, joined ? list : entry, 1);
  return joined ? list : entry;
}

static _Noreturn void become_program(char **command, Message order, pid_t supervisor) {
  /* SIGKILL is the one signal that cannot be passed on. */
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != supervisor) _exit(FAILURE);
  const char *library = message_find(order, "library").value;
  setenv("CLJ_PTX_SESSION", message_find(order, "socket").value, 1);
  /* Khronos's loader and the CUDA toolkit's read the first, ocl-icd the second; see attach.c. */
  setenv("CLJ_PTX_ICD_FILENAMES", prepend_to_list("OCL_ICD_FILENAMES", library), 1);
  prepend_to_list("OPENCL_LAYERS", library);
  execvp(command[0], command);
  fail(command[0], errno == ENOENT ? NOT_FOUND : NOT_EXECUTABLE);
}

/* The terminal signals the whole process group, but on hanging up only a session's leader. */
static bool missed_program(const siginfo_t *signal, pid_t program) {
  if (signal->si_code <= SI_USER) return signal->si_pid != program;
  return signal->si_signo == SIGHUP && getsid(0) == getpid();
}

/* Runs the program, passes signals on to it, and returns its wait status. */
static int run(char **command, Message order, sighandler_t child_disposition) {
  sigset_t awaited;
  sigset_t original;
  sigfillset(&awaited);
  /* Job control stops both processes, as the shell expects. */
  sigdelset(&awaited, SIGTSTP);
  sigdelset(&awaited, SIGTTIN);
  sigdelset(&awaited, SIGTTOU);
  sigprocmask(SIG_BLOCK, &awaited, &original);
  pid_t supervisor = getpid();
  pid_t program = fork();
  if (program < 0) fail(command[0], FAILURE);
  if (program == 0) {
    signal(SIGCHLD, child_disposition);
    sigprocmask(SIG_SETMASK, &original, NULL);
    become_program(command, order, supervisor);
  }
  int status = 0;
  while (waitpid(program, &status, WNOHANG) == 0) {
    siginfo_t received;
    int number = sigwaitinfo(&awaited, &received);
    if (number > 0 && number != SIGCHLD && missed_program(&received, program)) {
      kill(program, number);
    }
  }
  return status;
}

static _Noreturn void end_like(int status) {
  if (WIFSIGNALED(status)) {
    sigset_t fatal;
    sigemptyset(&fatal);
    sigaddset(&fatal, WTERMSIG(status));
    setrlimit(RLIMIT_CORE, &(struct rlimit){0}); /* The program's core is the one that matters. */
    signal(WTERMSIG(status), SIG_DFL);
    sigprocmask(SIG_UNBLOCK, &fatal, NULL);
    raise(WTERMSIG(status));
  }
  exit(WEXITSTATUS(status));
}

static void report_end(int control, int status) {
  Message end = {0};
  message_add_number(&end, "status", WIFEXITED(status) ? WEXITSTATUS(status) : 0);
  message_add_number(&end, "signal", WIFSIGNALED(status) ? WTERMSIG(status) : 0);
  message_send(control, end);
  message_free(&end);
}

/* A session that was killed has left its socket and its compilers behind. */
static int await_session(pid_t session, Message last_run) {
  siginfo_t ended;
  int status = 0;
  waitid(P_PID, (id_t)session, &ended, WEXITED | WNOWAIT);
  kill(-session, SIGKILL);
  waitpid(session, &status, 0);
  if (last_run.size) {
    unlink(message_find(last_run, "socket").value);
    rmdir(message_find(last_run, "folder").value);
  }
  return status;
}

int main(int count, char **arguments) {
  int control[2];
  if (count < 3 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, control)) return FAILURE;
  sighandler_t child_disposition = signal(SIGCHLD, SIG_DFL);
  sigset_t mask;
  sigprocmask(SIG_SETMASK, NULL, &mask);
  off_t input_start = lseek(STDIN_FILENO, 0, SEEK_CUR);
  if (asprintf(&arguments[1], "%s/bin/clj-ptx", arguments[1]) < 0) return FAILURE;
  arguments[2] = "exec-session";
  pid_t session = start_session(arguments + 1, control[1]);
  close(control[1]);

  int status = 0;
  Message order = {0};
  Message last_run = {0};
  while (message_receive(control[0], &order)) {
    if (message_says(order, "action", "exit")) {
      status = W_EXITCODE((int)message_number(order, "status"), 0);
      continue;
    }
    if (last_run.size) lseek(STDIN_FILENO, input_start, SEEK_SET);
    message_free(&last_run);
    last_run = message_copy(order);
    sigprocmask(SIG_SETMASK, &mask, NULL);
    status = run(arguments + count - message_number(order, "words"), order, child_disposition);
    report_end(control[0], status);
  }
  int session_status = await_session(session, last_run);
  end_like(last_run.size ? status : session_status);
}
