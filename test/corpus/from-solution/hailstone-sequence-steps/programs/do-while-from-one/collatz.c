#include <stdio.h>
int main(void) {
  int n, steps = 0;
  printf("Enter start: ");
  scanf("%d", &n);
  if (n < 1) { printf("Invalid number\n"); return 0; }
  printf("%d", n);
  do {
    if (n % 2 == 0) n = n / 2;
    else n = 3 * n + 1;
    printf(" %d", n);
    steps++;
  } while (n != 1);
  printf("\nThat took %d steps\n", steps);
  return 0;
}
