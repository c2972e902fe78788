#include <stdio.h>

int main() {
  int num, count = 0;
  int max = 0, min = 1000;
  float sum = 0;
  do {
    printf("Temperature (-999 to end): ");
    scanf("%d", &num);
    if (num != -999) {
      count++;
      sum = sum + num;
      if (num > max) max = num;
      if (num < min) min = num;
    }
  } while (num != -999);

  if (count == 0) printf("There were no readings.\n");
  else {
    printf("Count: %d\n", count);
    printf("Average: %.2f\n", sum/count);
    printf("Max: %d\n", max);
    printf("Min: %d\n", min);
  }
  return 0;
}
