/* What playgrade's own C files share. A program may have taken any short name for itself, such as `fork` or `poll`. */
#pragma once
#include <dlfcn.h>

#define WEAK __attribute__((weak))
/* Calls the library's function of that name, whatever the program has defined. */
#define LIBRARY(name, ...) \
  ({ static __typeof__(name) *found; (found ? found : (found = dlsym(RTLD_NEXT, #name)))(__VA_ARGS__); })

/* See src/runners/processes/host-output.ts. */
void playgrade_signal(char kind, double first, double second, double third, double fourth);
void playgrade_open_channel(void);
void playgrade_discard_input(void);
/* Each is called as a game begins. `seconds` is the processor time that an answer may take, or 0 for no limit. */
void playgrade_start_channel(double seconds);
void playgrade_start_seed(void);
void playgrade_start_luck(void);
