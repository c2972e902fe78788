/*
 * Linked into every C and C++ submission. It seeds what a program seeds its generator from, and leaves rand() and the
 * engines alone: so srand(42), or no srand at all, gives the true sequence. Every name is weak, in case the program
 * has one of its own.
 */
#include <fcntl.h>
#include <spawn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "host.h"

#define BILLION 1000000000LL

extern char **environ;
static uint64_t state;
static int64_t drift;
static int clock_file, process_id;

/* SplitMix64. */
static uint64_t next_bits(void) {
  uint64_t bits = state += 0x9e3779b97f4a7c15ULL;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
  return bits ^ (bits >> 31);
}

void playgrade_start_seed(void) {
  const char *seed = getenv("PLAYGRADE_SEED"), *clock_path = getenv("PLAYGRADE_CLOCK");
  state = seed ? strtoull(seed, NULL, 10) : 0;
  /* Not open(): a C program may have taken that name. */
  clock_file = clock_path ? openat(AT_FDCWD, clock_path, O_RDONLY) : -1;
  /* Above any real id, so that a signal sent to it reaches nobody. */
  process_id = (1 << 22) + 1 + (int)(next_bits() >> 42);
}

/* playgrade moves the clock at each input. Between inputs it only creeps, as a real one would. */
static int64_t nanoseconds(void) {
  char millis[32] = {0};
  if (pread(clock_file, millis, sizeof millis - 1, 0) < 0) return 0;
  drift += 1 + (next_bits() >> 45);
  return strtoll(millis, NULL, 10) * 1000000 + drift;
}

WEAK time_t time(time_t *result) {
  time_t now = nanoseconds() / BILLION;
  if (result) *result = now;
  return now;
}

WEAK int clock_gettime(clockid_t which, struct timespec *result) {
  int64_t now = nanoseconds();
  result->tv_sec = now / BILLION;
  result->tv_nsec = now % BILLION;
  return 0;
}

WEAK int gettimeofday(struct timeval *result, void *zone) {
  int64_t now = nanoseconds();
  result->tv_sec = now / BILLION;
  result->tv_usec = now % BILLION / 1000;
  return 0;
}

WEAK clock_t clock(void) {
  nanoseconds();
  return drift / (BILLION / CLOCKS_PER_SEC);
}

WEAK pid_t getpid(void) { return process_id; }

WEAK int nanosleep(const struct timespec *duration, struct timespec *left) {
  drift += duration->tv_sec * BILLION + duration->tv_nsec;
  return 0;
}

WEAK int usleep(useconds_t duration) {
  drift += duration * 1000LL;
  return 0;
}

WEAK unsigned sleep(unsigned duration) {
  drift += duration * BILLION;
  return 0;
}

/* Commands that only tidy the screen succeed without running: system("cls") is right on the student's machine. */
WEAK int system(const char *command) {
  static const char *const screen[] = {"cls", "clear", "reset", "tput", "color", "title", "chcp", "mode", "pause"};
  if (!command) return 1;
  size_t length = strcspn(command, " ");
  for (size_t at = 0; at < sizeof screen / sizeof *screen; at++) {
    if (strlen(screen[at]) == length && strncasecmp(command, screen[at], length) == 0) return 0;
  }
  char *args[] = {"sh", "-c", (char *)command, NULL};
  pid_t child;
  int status = -1;
  if (posix_spawn(&child, "/bin/sh", NULL, NULL, args, environ) == 0) waitpid(child, &status, 0);
  return status;
}

/* In GNU's library: std::random_device::_M_getval(), system_clock::now() and steady_clock::now(). */
WEAK unsigned _ZNSt13random_device9_M_getvalEv(void *device) { return next_bits() >> 32; }
WEAK int64_t _ZNSt6chrono3_V212system_clock3nowEv(void) { return nanoseconds(); }
WEAK int64_t _ZNSt6chrono3_V212steady_clock3nowEv(void) { return nanoseconds(); }

/* The same in LLVM's library, whose system clock counts microseconds. */
WEAK unsigned _ZNSt3__113random_deviceclEv(void *device) { return next_bits() >> 32; }
WEAK int64_t _ZNSt3__16chrono12system_clock3nowEv(void) { return nanoseconds() / 1000; }
WEAK int64_t _ZNSt3__16chrono12steady_clock3nowEv(void) { return nanoseconds(); }
