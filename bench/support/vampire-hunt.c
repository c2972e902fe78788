// Vampire Hunt at the default rules, played by `consistent` with playgrade's dice, so it wins the very same games.
// Usage: vampire-hunt GAMES SEED. Prints the wins and the turns.
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 10, CELLS = SIDE * SIDE, BLOOD_MIN = 5, BLOOD_MAX = 10, ARROW_MAX = 2 };

static const uint64_t MULTIPLIER = 0x5DEECE66D;
static const uint64_t MASK = (1ULL << 48) - 1;

static uint32_t mix(uint32_t value) {
  value = (value ^ (value >> 16)) * 0x85ebca6b;
  value = (value ^ (value >> 13)) * 0xc2b2ae35;
  return value ^ (value >> 16);
}

static uint64_t hash_half(uint64_t seed, uint64_t index, uint32_t lane) {
  uint32_t key = mix(mix((lane + 1) * 0x9e3779b9 ^ (uint32_t)seed) + (uint32_t)(seed >> 32));
  return mix(mix(key ^ (uint32_t)index) + key + (uint32_t)(index >> 32)) >> 8;
}

static uint64_t dice_for(uint64_t seed, uint64_t index, uint32_t stream) {
  return (hash_half(seed, index, 2 * stream) << 24 | hash_half(seed, index, 2 * stream + 1)) ^ MULTIPLIER;
}

static int64_t next(uint64_t *dice, int bits) {
  *dice = (*dice * MULTIPLIER + 0xB) & MASK;
  return *dice >> (48 - bits);
}

static int roll(uint64_t *dice, int low, int high) {
  int64_t upper = next(dice, 26);
  double fraction = ((upper << 27) + next(dice, 27)) * 0x1p-53;
  return low + (int)(fraction * (high - low + 1));
}

static double distances[CELLS][CELLS];

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  uint64_t games = strtoull(argv[1], NULL, 10), seed = strtoull(argv[2], NULL, 10), wins = 0, turns = 0;
  for (int a = 0; a < CELLS; a++) {
    for (int b = 0; b < CELLS; b++) {
      int across = a / SIDE - b / SIDE, down = a % SIDE - b % SIDE;
      distances[a][b] = sqrt(across * across + down * down);
    }
  }
  for (uint64_t index = 0; index < games; index++) {
    uint64_t dice = dice_for(seed, index, 0), player = dice_for(seed, index, 1);
    int victim = roll(&dice, 0, SIDE - 1) * SIDE;
    victim += roll(&dice, 0, SIDE - 1);
    int blood = roll(&dice, BLOOD_MIN, BLOOD_MAX);
    uint8_t candidates[CELLS];
    int count = CELLS;
    for (int cell = 0; cell < CELLS; cell++) candidates[cell] = cell;
    for (;;) {
      const double *from_guess = distances[candidates[roll(&player, 0, count - 1)]];
      double distance = from_guess[victim];
      turns++;
      if (distance == 0) {
        wins++;
        break;
      }
      blood -= roll(&dice, 0, ARROW_MAX);
      if (blood <= 0) break;
      int kept = 0;
      for (int place = 0; place < count; place++) {
        if (from_guess[candidates[place]] == distance) candidates[kept++] = candidates[place];
      }
      count = kept;
    }
  }
  printf("%llu %llu\n", (unsigned long long)wins, (unsigned long long)turns);
}
