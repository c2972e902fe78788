#include <stdio.h>

int main(void) {
  int a, b, c, t;
  printf("Give me the side lengths\n");
  scanf("%d%d%d", &a, &b, &c);
  if (a > b) { t = a; a = b; b = t; }
  if (b > c) { t = b; b = c; c = t; }
  if (a > b) { t = a; a = b; b = t; }
  if (a + b <= c) {
    printf("Sorry, impossible!\n");
    return 0;
  }
  if (a == c) printf("Its equilateral!\n");
  else if (a < b && b < c) printf("Its scalene!\n");
  else printf("Its isosceles!\n");
  return 0;
}
