#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int printCard(int c)
{
  int v = c / 4 + 2;
  switch (v) {
    case 11: printf("Jack"); break;
    case 12: printf("Queen"); break;
    case 13: printf("King"); break;
    case 14: printf("Ace"); break;
    default: printf("%d", v);
  }
  printf(" of %s\n", c%4==0 ? "Clubs" : c%4==1 ? "Diamonds" : c%4==2 ? "Hearts" : "Spades");
  return v;
}
int main()
{
  int chips = 50, hands = 0, bet;
  srand(time(0));
  printf("HIGH CARD\n=========\n");
  do {
    printf("chips: %d\nbet: ", chips);
    scanf("%d", &bet);
    if (bet > chips || bet < 0) printf("bad bet, try agian\n");
    else if (bet > 0) {
      int x = rand() % 52, y = rand() % 51;
      if (y >= x) y++;
      printf("your card is the "); int p = printCard(x);
      printf("dealers card is the "); int d = printCard(y);
      if (p == d) printf("tie");
      else if (p > d) { printf("you win"); chips += bet; }
      else { printf("you lose"); chips -= bet; }
      printf(", now you have %d\n\n", chips);
      hands++;
    }
  } while (bet != 0 && chips > 0);
  printf("%d hands played\n%d chips at the end\n", hands, chips);
}
