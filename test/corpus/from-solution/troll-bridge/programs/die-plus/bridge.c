#include <stdio.h>
#include <stdlib.h>
#include <time.h>
enum { FIGHTING, WON, LOST, RAN };
struct unit { int hp; int bonus; };
int d6(void) { return rand() % 6 + 1; }
int main(void)
{
  struct unit h = {20, 3}, t = {24, 1};
  int state = FIGHTING, flasks = 2, n = 0, opt, hit;
  srand((unsigned) time(NULL));
  puts("TROLL BRIDGE");
  puts("Type 1 to attack, 2 to drink a potion (+8 health) or 3 to run.");
  while (state == FIGHTING) {
    printf("(you %d, troll %d) What now? ", h.hp, t.hp);
    scanf("%d", &opt);
    n++;
    switch (opt) {
    case 1:
      hit = d6() + h.bonus; t.hp -= hit;
      printf("Slash! %d damage to the troll.\n", hit);
      if (t.hp <= 0) state = WON;
      break;
    case 2:
      if (!flasks) { puts("You search your pockets but there are no potions."); break; }
      flasks--;
      h.hp = h.hp > 12 ? 20 : h.hp + 8;
      puts("You gulp down a potion.");
      break;
    default:
      if (d6() > 3) state = RAN; else puts("You failed to run.");
    }
    if (state != FIGHTING) break;
    hit = d6() + t.bonus; h.hp -= hit;
    printf("Smash! %d damage to you.\n", hit);
    if (h.hp <= 0) state = LOST;
  }
  printf("Result: %s\nTurns: %d\n", state == WON ? "victory" : state == LOST ? "defeat" : "escaped", n);
}
