#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
#include <time.h>

char *who[3] = {"BEAR", "NINJA", "HUNTER"};
/* 0 tie, 1 player, 2 cpu */
int table[3][3] = { {0,1,2},
                    {2,0,1},
                    {1,2,0} };

int main(void) {
  char buf[50];
  int score[3] = {0};
  int goal = 0;
  srand(time(0));

  for (;;) {
    printf("Target wins >> ");
    fgets(buf, 50, stdin);
    goal = atoi(buf);
    if (goal > 0 && goal <= 3) break;
    printf("Out of range!\n");
  }
  while (score[1] < goal && score[2] < goal) {
    int p, c;
    printf("Fighter (b,n,h) >> ");
    fgets(buf, 50, stdin);
    if (tolower(buf[0]) == 'b') p = 0;
    else if (tolower(buf[0]) == 'n') p = 1;
    else if (tolower(buf[0]) == 'h') p = 2;
    else { printf("Not recognised!\n"); continue; }
    c = rand() % 3;
    printf("Player picked %s\nCPU picked %s\n", who[p], who[c]);
    score[table[p][c]]++;
    if (table[p][c] == 0) printf("=> Tie\n");
    else printf("=> %s wins the round\n", table[p][c] == 1 ? "Player" : "CPU");
    printf("PLAYER\tCPU\n%d\t%d\n", score[1], score[2]);
  }
  printf("*** %s wins the match ***\n", score[1] == goal ? "Player" : "CPU");
  return 0;
}
