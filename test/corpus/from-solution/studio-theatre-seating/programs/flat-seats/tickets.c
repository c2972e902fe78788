#include <stdio.h>
#include <stdlib.h>

int taken[24];

int menu(void) {
  int x;
  printf("\n== Box office ==\n1: chart\n2: buy\n3: report\n4: quit\n? ");
  scanf("%d", &x);
  return x;
}
void draw(void) {
  for (int i = 0; i < 24; i++) {
    printf("%c ", taken[i] ? '*' : '#');
    if (i % 6 == 5) printf(" <- row %d\n", i / 6 + 1);
  }
}
int main(void) {
  for (;;) {
    int m = menu(), r, s, n = 0, d = 0;
    switch (m) {
      case 1: draw(); break;
      case 2:
        printf("what row? "); scanf("%d", &r);
        printf("what seat? "); scanf("%d", &s);
        if (r <= 0 || r >= 5 || s <= 0 || s >= 7) { puts("we dont have that seat"); break; }
        n = (r - 1) * 6 + s - 1;
        if (taken[n]) { puts("seat is occupied"); break; }
        taken[n] = 1;
        printf("please pay $%d\n", n < 12 ? 15 : 10);
        draw();
        break;
      case 3:
        for (int i = 0; i < 24; i++)
          if (taken[i]) { n++; d += i < 12 ? 15 : 10; }
        printf("sold\t%d\nfree\t%d\nmoney\t$%d\n", n, 24 - n, d);
        break;
      case 4: puts("bye"); exit(0);
      default: puts("unknown option");
    }
  }
}
