/*
 * Linked into a steerable C or C++ submission. It lists the program's draws, and puts supplied values in their place.
 * See src/runners/processes/luck-file.ts. The library's names are weak, in case the program has one of its own.
 * For the same reason it calls openat, and not open.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>

#include "bounds.h"
#include "host.h"

#define CALLER __builtin_return_address(0)
#define RAW_RANGE 2147483648.0
/* A double cannot tell more faces apart. */
#define MAX_FACES 0x1p50
#define LARGEST_FRACTION (1 - 0x1p-53)
#define KEY_MASK ((1ULL << 40) - 1)

enum { MAX_DRAWS = 4000, MAX_FRAMES = 8, MAX_DEPTH = 200, REMEMBERED = 509 };

struct header { double turn, changed, length; };
/* `numbers` holds the keys and then the fractions. */
struct queue { double faces, keys, fractions, numbers[]; };
struct walk { uintptr_t caller; int has_begun, depth, count; uint64_t own[MAX_FRAMES]; };

__thread int playgrade_quiet;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int luck_file = -1, is_listing, listed;
static struct header seen;
static double *queues;
/* At each queue's offset in `queues`, how many of its fractions have been used. */
static size_t *taken;

void playgrade_start_luck(void) {
  const char *luck = getenv("PLAYGRADE_LUCK");
  struct header header;
  if (!luck) return;
  luck_file = openat(AT_FDCWD, luck, O_RDONLY | O_CLOEXEC);
  is_listing = pread(luck_file, &header, sizeof header, 0) == sizeof header && header.turn > 0;
}

static void catch_up(void) {
  struct header now;
  if (pread(luck_file, &now, sizeof now, 0) != sizeof now) return;
  if (now.turn != seen.turn) listed = 0;
  if (now.changed != seen.changed) {
    size_t length = now.length;
    free(queues);
    free(taken);
    queues = calloc(length + 1, sizeof *queues);
    taken = calloc(length + 1, sizeof *taken);
    if (queues && taken) pread(luck_file, queues, length * sizeof *queues, sizeof now);
  }
  seen = now;
  if (!queues || !taken) seen.length = 0;
}

static struct queue *queue_named(double key) {
  for (size_t at = 0; at < seen.length;) {
    struct queue *queue = (struct queue *)(queues + at);
    for (size_t index = 0; index < queue->keys; index++) {
      if (queue->numbers[index] == key) return queue;
    }
    at += 3 + queue->keys + queue->fractions;
  }
  return NULL;
}

static int can_steer(int is_raw) {
  for (size_t at = 0; at < seen.length;) {
    struct queue *queue = (struct queue *)(queues + at);
    if (taken[at] < queue->fractions || (is_raw && queue->faces > 0)) return 1;
    at += 3 + queue->keys + queue->fractions;
  }
  return 0;
}

static uint64_t mix(uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
  return bits ^ (bits >> 31);
}

/* The standard library's templates are compiled into the program, but are not its own. */
static int is_in_std(const char *symbol) {
  return symbol && (!strncmp(symbol, "_ZSt", 4) || !strncmp(symbol, "_ZNSt", 5) || !strncmp(symbol, "_ZNKSt", 6));
}

/* From the start of the executable, which moves from game to game. It is 0 for an address that is not the program's. */
static uintptr_t own_offset(uintptr_t address) {
  static struct { uintptr_t address, offset; } known[REMEMBERED];
  static Dl_info program;
  __typeof__(*known) *entry = &known[address % REMEMBERED];
  if (entry->address != address) {
    Dl_info found;
    if (!program.dli_fbase) dladdr((void *)catch_up, &program);
    int is_own = dladdr((void *)(address - 1), &found) && found.dli_fbase == program.dli_fbase;
    entry->address = address;
    entry->offset = is_own && !is_in_std(found.dli_sname) ? address - (uintptr_t)program.dli_fbase : 0;
  }
  return entry->offset;
}

static _Unwind_Reason_Code visit(struct _Unwind_Context *frame, void *state) {
  struct walk *walk = state;
  uintptr_t address = _Unwind_GetIP(frame);
  walk->has_begun |= address == walk->caller;
  uintptr_t offset = walk->has_begun ? own_offset(address) : 0;
  for (int at = 0; at < walk->count; at++) {
    if (walk->own[at] == offset) offset = 0;
  }
  if (offset) walk->own[walk->count++] = offset;
  return walk->count < MAX_FRAMES && ++walk->depth < MAX_DEPTH ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* The nearest 31-bit integer that shows the fraction's face both by remainder and by scaling, as a fraction. */
static double on_face(double fraction, int64_t faces) {
  int64_t raw = fraction * RAW_RANGE;
  if (faces > 0) {
    int64_t face = fraction * faces;
    raw += face - raw % faces;
    if (raw * faces >> 31 > face) raw -= faces;
    if (raw * faces >> 31 < face) raw += faces;
  }
  return raw / RAW_RANGE;
}

/* Makes one draw. `fraction` comes in as the natural one. Returns whether it was supplied. */
static int draw(void *caller, double *fraction, double faces, int is_raw) {
  if (!is_listing || playgrade_quiet) return 0;
  int is_supplied = 0;
  pthread_mutex_lock(&lock);
  catch_up();
  if (listed < MAX_DRAWS || can_steer(is_raw)) {
    struct walk walk = {.caller = (uintptr_t)caller};
    _Unwind_Backtrace(visit, &walk);
    uint64_t sum = 0;
    for (int at = 0; at < walk.count; at++) sum += mix(walk.own[at]);
    double site = 1.0 + (mix(sum) & KEY_MASK), place = -1.0 - (mix(walk.own[0]) & KEY_MASK);
    struct queue *queue = queue_named(site) ?: queue_named(place) ?: queue_named(0);
    size_t *used = queue ? &taken[(double *)queue - queues] : NULL;
    is_supplied = queue && *used < queue->fractions;
    if (is_supplied) *fraction = queue->numbers[(size_t)queue->keys + (*used)++];
    if (is_raw) *fraction = on_face(*fraction, queue ? queue->faces : 0);
    if (listed < MAX_DRAWS) {
      playgrade_signal('d', site, place, faces, *fraction);
      listed++;
    }
  }
  pthread_mutex_unlock(&lock);
  return is_supplied;
}

static long raw_draw(void *caller, long natural) {
  double fraction = natural / RAW_RANGE;
  draw(caller, &fraction, 0, 1);
  return fraction * RAW_RANGE;
}

static unsigned long long face_draw(void *caller, unsigned long long natural, double faces) {
  double fraction = (natural + 0.5) / faces;
  if (fraction > LARGEST_FRACTION) fraction = LARGEST_FRACTION;
  return draw(caller, &fraction, faces <= MAX_FACES ? faces : 0, 0) ? (unsigned long long)(fraction * faces) : natural;
}

int playgrade_is_listing(void) { return is_listing; }
int playgrade_rand(void) { return LIBRARY(rand); }
long playgrade_random(void) { return LIBRARY(random); }

unsigned long long playgrade_face(unsigned long long natural, double faces) {
  return face_draw(CALLER, natural, faces);
}

unsigned long long playgrade_remainder(unsigned long long natural, double divisor) {
  double faces = divisor < 0 ? -divisor : divisor;
  /* Such a divisor leaves rand() as it is. */
  if (faces > RAW_RANGE && natural < RAW_RANGE) return raw_draw(CALLER, natural);
  return face_draw(CALLER, natural, faces);
}

int playgrade_fraction(double *fraction, double faces) {
  if (!(*fraction > 0)) *fraction = 0;
  if (*fraction > LARGEST_FRACTION) *fraction = LARGEST_FRACTION;
  return draw(CALLER, fraction, faces, 0);
}

WEAK int rand(void) { return raw_draw(CALLER, playgrade_rand()); }
WEAK long random(void) { return raw_draw(CALLER, playgrade_random()); }
WEAK int rand_r(unsigned *seed) { return raw_draw(CALLER, LIBRARY(rand_r, seed)); }
WEAK long lrand48(void) { return raw_draw(CALLER, LIBRARY(lrand48)); }

WEAK double drand48(void) {
  double fraction = LIBRARY(drand48);
  draw(CALLER, &fraction, 0, 0);
  return fraction;
}
