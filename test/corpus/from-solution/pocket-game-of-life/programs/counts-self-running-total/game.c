#include <stdio.h>

int main(void) {
  int a[5][6] = {{0}}, b[5][6];
  int n, x, y, gens, live = 0;
  printf("Start cells? ");
  scanf("%d", &n);
  for (int i = 0; i < n; i++) {
    printf("Row and column? ");
    scanf("%d %d", &x, &y);
    a[x-1][y-1] = 1;
  }
  printf("Generations? ");
  scanf("%d", &gens);
  for (int g = 0; g <= gens; g++) {
    printf("Gen %d\n", g);
    for (x = 0; x < 5; x++) {
      for (y = 0; y < 6; y++) {
        if (a[x][y]) { printf("O"); live++; } else printf(".");
      }
      printf("\n");
    }
    printf("live = %d\n", live);
    if (live == 0) { printf("Died out\n"); break; }
    for (x = 0; x < 5; x++)
      for (y = 0; y < 6; y++) {
        n = 0;
        for (int i = x-1; i < x+2; i++)
          for (int j = y-1; j < y+2; j++)
            if (i >= 0 && j >= 0 && i < 5 && j < 6) n += a[i][j];
        b[x][y] = n == 3 || (a[x][y] && n == 2);
      }
    for (x = 0; x < 5; x++) for (y = 0; y < 6; y++) a[x][y] = b[x][y];
  }
  return 0;
}
