#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
  char face[13][6] = {"2","3","4","5","6","7","8","9","10","Jack","Queen","King","Ace"};
  char suit[4][9] = {"Hearts","Spades","Clubs","Diamonds"};
  int rounds, i, x, y, player = 0, comp = 0, ties = 0;
  srand(time(NULL));
  printf("how many rounds: ");
  scanf("%d", &rounds);
  while (rounds < 0) {
    printf("bad number\nhow many rounds: ");
    scanf("%d", &rounds);
  }
  for (i = 0; i <= rounds; i++) {
    x = rand() % 13;
    y = rand() % 13;
    printf("you get %s of %s\n", face[x], suit[rand() % 4]);
    printf("computer gets %s of %s\n", face[y], suit[rand() % 4]);
    if (x > y) {
      printf("you win\n");
      player++;
    } else {
      printf("computer wins\n");
      comp++;
    }
  }
  printf("you %d, computer %d, ties %d\n", player, comp, ties);
  if (player > comp) printf("you won the game\n");
  else if (comp > player) printf("computer won the game\n");
  else printf("game is a draw\n");
  return 0;
}
