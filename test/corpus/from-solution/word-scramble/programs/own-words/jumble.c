#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

char *bank[] = {"planet", "garden", "bridge", "monkey", "castle"};
int coins = 0;

int same(char *a, char *b) {
  int k = 0;
  while (a[k] && tolower(a[k]) == tolower(b[k])) k++;
  return a[k] == 0 && b[k] == 0;
}

void showJumble(char *secret) {
  char buf[16];
  strcpy(buf, secret);
  for (int n = strlen(buf); n > 1; n--) {
    int p = rand() % n;
    char hold = buf[p];
    buf[p] = buf[n - 1];
    buf[n - 1] = hold;
  }
  printf("\nCan you untangle this?\n\n    [ %s ]\n\n", buf);
}

void puzzle() {
  char *secret = bank[rand() % 5];
  char typed[64];
  int lives = 3;
  showJumble(secret);
  while (1) {
    printf("What do you think it is? > ");
    if (scanf("%63s", typed) != 1) exit(0);
    if (same(typed, secret)) {
      printf("You cracked it! That earns you %d.\n", lives);
      coins += lives;
      return;
    }
    lives--;
    if (lives == 0) {
      printf("No more chances :( I was hiding \"%s\".\n", secret);
      return;
    }
    printf("Not quite, %d more to go.\n", lives);
  }
}

int main() {
  char reply[64];
  int puzzles = 0;
  srand(time(NULL));
  puts("~~~~~~~~~~~~~~~~~~~~~~~");
  puts("~    JUMBLE MANIA     ~");
  puts("~~~~~~~~~~~~~~~~~~~~~~~");
  puts("The faster you solve it, the more you earn.");
  do {
    puzzle();
    puzzles++;
    printf("Fancy another? [y/n] > ");
  } while (scanf("%63s", reply) == 1 && same(reply, "y"));
  printf("\nYou finish with a score of %d after %d puzzle(s).\n", coins, puzzles);
  puts("Come back soon!");
  return 0;
}
