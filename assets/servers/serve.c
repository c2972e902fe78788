/*
 * Linked into every C and C++ submission. Before any of the program's own code runs, it forks a game for each order,
 * which spares loading the libraries each time. See src/runners/processes/host-driver.ts. It frees no memory, so that
 * a program that forgets to initialise its own finds what a new process would.
 */
#define _GNU_SOURCE
#include <dirent.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host.h"

enum { ORDERS = 3, PATH_BYTES = 4096, WIPED_BYTES = 16384 };

extern char **environ;

/* luck.c has the real one. */
WEAK void playgrade_start_luck(void) {}

static char *in_box(char *path, const char *name) {
  snprintf(path, PATH_BYTES, "%s/%s", getenv("PLAYGRADE_BOX"), name);
  return path;
}

static int is_empty(DIR *folder) {
  rewinddir(folder);
  for (struct dirent *entry; (entry = readdir(folder));) {
    if (strcmp(entry->d_name, ".") && strcmp(entry->d_name, "..")) return 0;
  }
  return 1;
}

static void reset_folder(void) {
  static char path[PATH_BYTES];
  static DIR *work, *data;
  if (!work) work = opendir(in_box(path, "work")), data = opendir(in_box(path, "data"));
  if (work && is_empty(work) && (!data || is_empty(data))) return;
  char *args[] = {"sh", in_box(path, "servers/reset.sh"), getenv("PLAYGRADE_BOX"), NULL};
  pid_t child;
  if (posix_spawn(&child, "/bin/sh", NULL, NULL, args, environ) == 0) waitpid(child, NULL, 0);
}

/* The start of the next order, which has the seed and the seconds. The fractions after them are not for C. */
static char *next_order(void) {
  static char order[128], piece[4096];
  for (size_t kept = 0;;) {
    ssize_t length = readv(ORDERS, &(struct iovec){piece, sizeof piece}, 1);
    if (length <= 0) _exit(0);
    for (ssize_t at = 0; at < length && kept < sizeof order - 1; at++) order[kept++] = piece[at];
    order[kept] = 0;
    if (piece[length - 1] == '\n') return order;
  }
}

/* Returns in each game's process. */
static void serve(void) {
  playgrade_signal('r', 0, 0, 0, 0);
  for (;;) {
    char *order = next_order();
    playgrade_discard_input();
    reset_folder();
    pid_t game = LIBRARY(fork);
    if (game < 0) _exit(1);
    if (game == 0) {
      setenv("PLAYGRADE_SEED", strsep(&order, " "), 1);
      setenv("PLAYGRADE_SECONDS", strsep(&order, " \n"), 1);
      LIBRARY(close, ORDERS);
      dup2(1, 2);
      char *afresh = getenv("PLAYGRADE_AFRESH");
      if (afresh) execve(afresh, (char *[]){afresh, NULL}, environ);
      return;
    }
    int ending = 0;
    waitpid(game, &ending, 0);
    int killer = WIFSIGNALED(ending) ? WTERMSIG(ending) : 0;
    playgrade_signal(killer == SIGPROF ? 'h' : 'e', killer ? 128 + killer : WEXITSTATUS(ending), 0, 0, 0);
  }
}

/* So that what a program finds in a variable that it never set does not depend on earlier games. */
static void wipe_stack(void) {
  char stack[WIPED_BYTES];
  memset(stack, 0, sizeof stack);
  __asm__ volatile("" : : "r"(stack) : "memory");
}

/* Before the program's own static objects, which may print or draw. */
__attribute__((constructor(101))) static void start(void) {
  setvbuf(stdout, NULL, _IONBF, 0);
  playgrade_open_channel();
  if (!getenv("PLAYGRADE_SEED")) serve();
  playgrade_start_channel(atof(getenv("PLAYGRADE_SECONDS")));
  playgrade_start_seed();
  playgrade_start_luck();
  wipe_stack();
}
