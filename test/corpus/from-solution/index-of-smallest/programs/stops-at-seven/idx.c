#include <stdio.h>
#define N 8
int main(void)
{
  int x[N], i, best = 0;
  printf("Values: ");
  for (i = 0; i < N; i++) scanf("%d", &x[i]);
  for (i = 1; i < N - 1; i++)
    if (x[i] < x[best])
      best = i;
  printf("%d\n", best);
  return 0;
}
