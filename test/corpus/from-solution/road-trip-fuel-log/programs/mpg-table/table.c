/* mpg table */
#include <stdio.h>

int main(void)
{
  int legs, i, best = 1;
  int mi[6], tmi = 0;
  double gal[6], tgal = 0, price, mpg, hi = 0;

  printf("Input legs> ");
  scanf("%d", &legs);
  while (legs < 1 || legs > 6) {
    printf("Error. Input legs> ");
    scanf("%d", &legs);
  }
  printf("Input price> ");
  scanf("%lf", &price);

  for (i = 0; i < legs; ++i) {
    printf("Input miles> ");
    scanf("%d", &mi[i]);
    printf("Input gallons> ");
    scanf("%lf", &gal[i]);
    while (gal[i] < 0) {
      printf("Error. Input gallons> ");
      scanf("%lf", &gal[i]);
    }
  }
  for (i = 1; i < legs; ++i)
    tmi += mi[i];

  printf("\nLeg   Miles   Gallons   MPG    Cost   Rating\n");
  for (i = 0; i < legs; ++i) {
    mpg = mi[i] / gal[i];
    tgal += gal[i];
    printf("%2d %8d %8.2f %7.1f %7.2f   ", i+1, mi[i], gal[i], mpg, price*gal[i]);
    if (mpg < 20) puts("poor");
    else if (mpg < 30) puts("fair");
    else puts("good");
    if (mpg > hi) { hi = mpg; best = i+1; }
  }
  printf("\nTotals: %d miles, %.2f gallons, $%.2f\n", tmi, tgal, tgal*price);
  printf("The trip averaged %.1f mpg and the best leg was %d.\n", tmi/tgal, best);
  return (0);
}
