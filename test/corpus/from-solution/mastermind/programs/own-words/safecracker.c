#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MAX_ATTEMPTS 8

char combo[5];

int howMany(char *s, char d) {
  int n = 0;
  for (; *s; s++)
    if (*s == d) n++;
  return n;
}

bool looksFine(char *s) {
  int good = 0;
  for (char d = '1'; d <= '6'; d++) good += howMany(s, d);
  return good == 4 && strlen(s) == 4;
}

int main(void) {
  char entry[80];
  int attempts = 0;
  bool opened = false;

  srand(time(0));
  for (int k = 0; k < 4; k++) combo[k] = "123456"[rand() % 6];

  puts("#########################");
  puts("#      SAFECRACKER      #");
  puts("#########################");
  puts("Find the combination before the alarm goes off.");

  while (!opened && attempts < MAX_ATTEMPTS) {
    printf("\n[Attempt %d]\nDial a combination > ", attempts + 1);
    if (scanf("%79s", entry) != 1) return 1;
    if (!looksFine(entry)) {
      puts("The dial won't take that. It needs 4 numbers, each 1 to 6.");
      continue;
    }
    attempts++;
    int spotOn = 0, shared = 0;
    for (int k = 0; k < 4; k++) spotOn += entry[k] == combo[k];
    for (char d = '1'; d <= '6'; d++) {
      int mine = howMany(entry, d), theirs = howMany(combo, d);
      shared += mine < theirs ? mine : theirs;
    }
    printf("  in the right spot ... %d\n", spotOn);
    printf("  in another spot ..... %d\n", shared - spotOn);
    opened = spotOn == 4;
  }

  if (opened)
    printf("\nClick! The safe swings open on attempt %d. You win!\n", attempts);
  else
    printf("\nThe alarm rings and you are caught. The combination: %s\n", combo);
  puts("Come back soon.");
  return 0;
}
