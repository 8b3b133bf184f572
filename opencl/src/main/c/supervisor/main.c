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
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../message.h"
#include "folder.h"
#include "head_start.h"

enum { FAILURE = 1, NOT_EXECUTABLE = 126, NOT_FOUND = 127, SIGNAL_BASE = 128 };

/* What each run of the program starts from. */
typedef struct {
  char **arguments_end; /* The program and its arguments are the last of ours. */
  sighandler_t child_disposition;
  sigset_t mask;
  off_t input_position;
} Start;

/* How a run of the program ended. */
typedef struct {
  int status;       /* As waitpid gives it. */
  bool interrupted; /* It was asked to end, whatever it made of that. */
} End;

static _Noreturn void fail(const char *subject, int status) {
  fprintf(stderr, "clj-ptx: error: cannot run '%s': %s\n", subject, strerror(errno));
  _exit(status);
}

static void block_all_signals(void) {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, NULL);
}

/* Out of reach of the terminal's signals, which the program may survive. */
static void leave_process_group(const sigset_t *mask) {
  setsid();
  sigset_t all;
  sigfillset(&all);
  while (sigtimedwait(&all, NULL, &(struct timespec){0}) > 0) {
    /* It was sent to the group before we left. */
  }
  sigprocmask(SIG_SETMASK, mask, NULL);
}

/* The session has the control socket as its input, and ends when that does. */
static pid_t start_session(char **arguments, const Start *start, int control,
                           bool leaves_directory) {
  pid_t session = fork();
  if (session < 0) fail(arguments[0], FAILURE);
  if (session > 0) return session;
  leave_process_group(&start->mask);
  dup2(control, STDIN_FILENO);
  /* The JVM's own files must not take the place of closed streams. */
  for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_WRONLY);
  }
  /* No JVM starts in a deleted folder. In this one, too, a relative path creates nothing. */
  if ((leaves_directory || !getcwd(NULL, 0)) && chdir("/proc")) fail(arguments[0], FAILURE);
  /* These are meant for the program, and would bring its agents and ports into our JVMs. */
  unsetenv("JAVA_TOOL_OPTIONS");
  unsetenv("JDK_JAVA_OPTIONS");
  unsetenv("_JAVA_OPTIONS");
  unsetenv("LD_PRELOAD");
  execv(arguments[0], arguments);
  fail(arguments[0], FAILURE);
}

/* An exec around this one has put its library first, which may be another installation's. */
static const char *without_outer_library(const char *list, const char *library) {
  const char *name = strrchr(library, '/');
  const char *found = list ? strstr(list, name) : NULL;
  if (!found || found + strlen(name) != strchrnul(list, ':')) return list;
  const char *end = found + strlen(name);
  return *end ? end + 1 : end;
}

static const char *prepend_to_list(const char *variable, const char *entry) {
  const char *rest = without_outer_library(getenv(variable), entry);
  char *list = NULL;
  bool joined = rest && *rest && asprintf(&list, "%s:%s", entry, rest) >= 0;
  setenv(variable, joined ? list : entry, 1);
  return joined ? list : entry;
}

static _Noreturn void become_program(char **command, Message order, pid_t supervisor) {
  /* SIGKILL is the one signal that cannot be passed on. */
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != supervisor) _exit(FAILURE);
  setenv("CLJ_PTX_SESSION", message_find(order, "socket").value, 1);
  const char *library = message_find(order, "library").value;
  if (message_has(order, "sole-driver")) {
    /* ocl-icd loads the first. The other loaders find no folder there, and load the second. A list
     * in our folder would be anybody's to write for a process that outlives us. */
    setenv("OCL_ICD_VENDORS", library, 1);
    setenv("OCL_ICD_FILENAMES", library, 1);
  } else {
    /* Khronos's loader and the CUDA toolkit's read the first, ocl-icd the second; see attach.c. */
    setenv("CLJ_PTX_ICD_FILENAMES", prepend_to_list("OCL_ICD_FILENAMES", library), 1);
    prepend_to_list("OPENCL_LAYERS", library);
  }
  execvp(command[0], command);
  fail(command[0], errno == ENOENT ? NOT_FOUND : NOT_EXECUTABLE);
}

static bool asks_to_stop(int number) {
  return number == SIGTSTP || number == SIGTTIN || number == SIGTTOU;
}

static bool asks_to_end(int number) {
  return number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT;
}

/* The terminal signals the whole process group, but on hanging up only a session's leader. An
 * alarm that was set before exec began stays with this process. */
static bool missed_program(const siginfo_t *signal, pid_t program) {
  if (signal->si_code <= SI_USER) return signal->si_pid != program;
  bool hang_up = signal->si_signo == SIGHUP || signal->si_signo == SIGCONT;
  return signal->si_signo == SIGALRM || (hang_up && getsid(0) == getpid());
}

/* Lets a blocked signal have its default effect on this process. */
static void suffer(int number) {
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, number);
  signal(number, SIG_DFL);
  raise(number);
  sigprocmask(SIG_UNBLOCK, &only, NULL);
  sigprocmask(SIG_BLOCK, &only, NULL);
}

static bool is_stopped(pid_t program) {
  siginfo_t state = {0};
  waitid(P_PID, (id_t)program, &state, WSTOPPED | WNOHANG | WNOWAIT);
  return state.si_pid == program;
}

/* Passes signals on until the program ends. The shell sees a job stop only if the program does. */
static End follow(pid_t program) {
  sigset_t all;
  sigfillset(&all);
  End end = {0};
  int stop_request = 0;
  while (waitpid(program, &end.status, WNOHANG) == 0) {
    siginfo_t received;
    int number = sigwaitinfo(&all, &received);
    if (number > 0 && number != SIGCHLD && missed_program(&received, program)) {
      kill(program, number);
    }
    end.interrupted |= asks_to_end(number);
    if (asks_to_stop(number)) stop_request = number;
    if (number == SIGCONT) stop_request = 0;
    if (stop_request && is_stopped(program)) {
      suffer(stop_request);
      stop_request = 0;
    }
  }
  return end;
}

/* From here on, all signals are blocked. */
static pid_t start_program(const Start *start, Message order) {
  char **command = start->arguments_end - message_number(order, "words");
  sigprocmask(SIG_SETMASK, &start->mask, NULL); /* A signal since the last run ends exec. */
  block_all_signals();
  pid_t supervisor = getpid();
  pid_t program = fork();
  if (program < 0) fail(command[0], FAILURE);
  if (program > 0) return program;
  signal(SIGCHLD, start->child_disposition);
  sigprocmask(SIG_SETMASK, &start->mask, NULL);
  become_program(command, order, supervisor);
}

static _Noreturn void end_like(int status) {
  if (WIFSIGNALED(status)) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0}); /* The program's core is the one that matters. */
    suffer(WTERMSIG(status));
    exit(SIGNAL_BASE + WTERMSIG(status)); /* No signal ends the first process of a container. */
  }
  exit(WEXITSTATUS(status));
}

static bool input_is_piped(void) {
  struct stat input;
  return fstat(STDIN_FILENO, &input) == 0 && (S_ISFIFO(input.st_mode) || S_ISSOCK(input.st_mode));
}

static void report_end(int control, End end) {
  Message report = {0};
  message_add_number(&report, "status", WIFEXITED(end.status) ? WEXITSTATUS(end.status) : 0);
  message_add_number(&report, "signal", WIFSIGNALED(end.status) ? WTERMSIG(end.status) : 0);
  if (end.interrupted) message_add_text(&report, "interrupted", "");
  if (input_is_piped()) message_add_text(&report, "piped", "");
  message_send(control, report);
  message_free(&report);
}

/* A session that was killed has left its socket and its compilers behind. */
static int await_session(pid_t session, const char *folder) {
  siginfo_t ended;
  int status = 0;
  waitid(P_PID, (id_t)session, &ended, WEXITED | WNOWAIT);
  kill(-session, SIGKILL);
  waitpid(session, &status, 0);
  folder_remove(folder);
  return status;
}

/* Runs the program as often as the session says, but for a first run that has ended already.
 * Returns the status for exec. */
static int obey(int control, const Start *start, const End *early_end, Message *last_run) {
  int status = early_end ? early_end->status : 0;
  for (Message order = {0}; message_receive(control, &order);) {
    if (message_says(order, "action", "exit")) {
      status = W_EXITCODE((int)message_number(order, "status"), 0);
      continue;
    }
    if (last_run->size) lseek(STDIN_FILENO, start->input_position, SEEK_SET);
    End end = early_end && !last_run->size ? *early_end : follow(start_program(start, order));
    message_free(last_run);
    *last_run = message_copy(order);
    report_end(control, end);
    status = end.status;
  }
  return status;
}

int main(int count, char **arguments) {
  int control[2];
  if (count < 3 || socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, control)) return FAILURE;
  control[0] = beyond_standard_streams(control[0]);
  control[1] = beyond_standard_streams(control[1]);
  Start start = {.arguments_end = arguments + count,
                 .child_disposition = signal(SIGCHLD, SIG_DFL),
                 .input_position = lseek(STDIN_FILENO, 0, SEEK_CUR)};
  sigprocmask(SIG_SETMASK, NULL, &start.mask);
  block_all_signals(); /* Until there is a session to remove the folder. */
  char *folder = folder_create();
  if (!folder) return FAILURE;
  Message foreseen = foresee_order(arguments[1], folder, arguments + 3);
  if (asprintf(&arguments[0], "%s/bin/clj-ptx", arguments[1]) < 0) return FAILURE;
  arguments[1] = "exec-session";
  arguments[2] = folder;
  pid_t session = start_session(arguments, &start, control[1], foreseen.size > 0);
  sigprocmask(SIG_SETMASK, &start.mask, NULL);
  close(control[1]);

  int lock = foreseen.size ? folder_lock(folder) : -1;
  End early_end = {0};
  if (lock >= 0) {
    pid_t program = start_program(&start, foreseen);
    unlock_when_ready(lock, control[0]);
    early_end = follow(program);
  }
  Message last_run = {0};
  int status = obey(control[0], &start, lock >= 0 ? &early_end : NULL, &last_run);
  int session_status = await_session(session, folder);
  if (session_status && message_has(last_run, "at-stake")) {
    fprintf(stderr, "clj-ptx: error: %s: the compile server has gone\n",
            message_find(last_run, "at-stake").value);
    if (!status) return FAILURE;
  }
  end_like(last_run.size || status ? status : session_status);
}
