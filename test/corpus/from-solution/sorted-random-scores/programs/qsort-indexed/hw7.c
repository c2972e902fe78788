#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int cmp(const void *a, const void *b) { return *(int*)a - *(int*)b; }

void printArr(int *p, int n) {
  for (int i = 0; i < n; i++)
    printf("Score %d: %d\n", i + 1, p[i]);
}

int main(void) {
  int n, top;
  srand(time(NULL));
  while (1) {
    printf("Number of scores: ");
    scanf("%d", &n);
    if (n >= 2 && n <= 20) break;
    puts("Bad number of scores.");
  }
  printf("Top mark: ");
  scanf("%d", &top);
  int *s = malloc(n * sizeof(int));
  double avg = 0;
  for (int i = 0; i < n; i++) {
    s[i] = 1 + (int)(rand() / (RAND_MAX + 1.0) * top);
    avg += s[i];
  }
  avg /= n;
  puts("UNSORTED");
  printArr(s, n);
  qsort(s, n, sizeof(int), cmp);
  puts("SORTED");
  printArr(s, n);
  printf("min: %d  max: %d\n", s[0], s[n-1]);
  printf("mean: %.2f  median: %.1f\n", avg, n % 2 ? s[n/2] : (s[n/2] + s[n/2-1]) * 0.5);
  free(s);
}
