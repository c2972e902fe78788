/* Linked into every C and C++ submission. It says when the program is about to wait for a line. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <unistd.h>

#include "host.h"

/* Typed in place of a line, to end a game. No UTF-8 text has this byte. */
#define STOP '\xff'

/* A copy of the output, which the program may close or redirect. */
static int signals = -1;
static int is_mid_line;
static struct itimerval allowance;

void playgrade_signal(char kind, double first, double second, double third, double fourth) {
  /* The mark is put together here and wiped again, so that a program that prints stray memory does not print one. */
  volatile struct { char mark[7], kind; double values[4]; } record = {"?\xffplay\xfe", kind, {first, second, third, fourth}};
  record.mark[0] = 0;
  writev(signals, &(struct iovec){(void *)&record, sizeof record}, 1);
  record.mark[1] = 0;
}

static int has_input(void) { return LIBRARY(poll, &(struct pollfd){0, POLLIN}, 1, 0) > 0; }

static ssize_t read_plainly(int descriptor, void *buffer, size_t size) {
  return readv(descriptor, &(struct iovec){buffer, size}, 1);
}

void playgrade_discard_input(void) {
  static char unread[4096];
  /* The last game may have made it non-blocking. */
  fcntl(0, F_SETFL, 0);
  while (has_input() && read_plainly(0, unread, sizeof unread) > 0) continue;
}

static void start_timer(void) {
  if (allowance.it_value.tv_sec || allowance.it_value.tv_usec) setitimer(ITIMER_PROF, &allowance, NULL);
}

void playgrade_start_channel(double seconds) {
  allowance.it_value = (struct timeval){(long)seconds, (long)((seconds - (long)seconds) * 1e6)};
  start_timer();
}

static ssize_t read_input(void *cookie, char *buffer, size_t size) {
  if (size == 0) return 0;
  if (!is_mid_line && !has_input()) playgrade_signal('w', 0, 0, 0, 0);
  ssize_t length = read_plainly(0, buffer, size);
  if (length <= 0) return length;
  if (length == 1 && buffer[0] == STOP) _exit(0);
  is_mid_line = buffer[length - 1] != '\n';
  start_timer();
  return length;
}

/* GNU's `cin` calls this too, after sync_with_stdio(false). */
WEAK ssize_t read(int descriptor, void *buffer, size_t size) {
  return descriptor == 0 ? read_input(NULL, buffer, size) : read_plainly(descriptor, buffer, size);
}

#ifdef __APPLE__
static int read_stdin(void *cookie, char *buffer, int size) { return read_input(cookie, buffer, size); }
#endif

void playgrade_open_channel(void) {
  signals = fcntl(1, F_DUPFD_CLOEXEC, 10);
#ifdef __APPLE__
  stdin->_read = read_stdin;
#endif
}

#ifdef __GLIBC__
static int seek_input(void *cookie, off64_t *offset, int whence) {
  return (*offset = lseek64(0, *offset, whence)) < 0 ? -1 : 0;
}

/* The library's own `stdin` reads without calling read(). Ours cannot be reopened, or read as wide characters. */
static void replace_stdin(int count, char **args, char **variables) {
  for (; *variables; variables++) {
    if (!strcmp(*variables, "PLAYGRADE_TRUE_STDIN=1")) return;
  }
  stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_input, .seek = seek_input});
  stdin->_fileno = 0;
}

/* Earlier than any constructor, as the C++ library's may be the one that ties `cin` to `stdin`. */
__attribute__((section(".preinit_array"), used)) static __typeof__(replace_stdin) *const early = replace_stdin;

/* Linux cannot open a socket by name, and a game's standard files are sockets. */
static FILE *standard_file(const char *path) {
  if (path && !strcmp(path, "/dev/stdin")) return stdin;
  return path && (!strcmp(path, "/dev/stdout") || !strcmp(path, "/dev/stderr")) ? fdopen(fcntl(1, F_DUPFD, 3), "w") : NULL;
}

WEAK FILE *fopen(const char *path, const char *mode) { return standard_file(path) ?: LIBRARY(fopen, path, mode); }
WEAK FILE *fopen64(const char *path, const char *mode) { return standard_file(path) ?: LIBRARY(fopen64, path, mode); }
#endif
