#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int wins, losses, ties;
void play(int p) {
  char *n[] = {"", "Rock", "Paper", "Scissors"};
  int c = 1 + rand() % 3;
  puts("Rock... Paper... Scissors... Shoot!");
  printf("Computer throws %s\n", n[c]);
  int diff = (p - c + 3) % 3;
  if (diff == 0) { puts("Nobody wins, tie"); ties++; }
  if (diff == 1) { puts("Player wins"); wins++; }
  if (diff == 2) { puts("Computer wins"); losses++; }
}
int main() {
  char line[50];
  int done = 0;
  srand(time(0));
  puts("Rules: rock beats scissors, scissors beats paper, paper beats rock");
  while (!done) {
    printf("Throw (R/P/S) or Q: ");
    if (!fgets(line, 50, stdin)) break;
    switch (line[0]) {
      case 'r': case 'R': play(1); break;
      case 'p': case 'P': play(2); break;
      case 's': case 'S': play(3); break;
      case 'q': case 'Q': done = 1; break;
      default: puts("Not a valid throw, try again");
    }
  }
  printf("Player wins: %d\nPlayer losses: %d\nTies: %d\nGoodbye\n", wins, losses, ties);
}
