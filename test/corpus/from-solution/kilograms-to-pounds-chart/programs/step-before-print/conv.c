#include <stdio.h>
int main() {
  int kg=5; double lb;
  printf("kilos\tpounds\n");
  while (kg<=60) {
    lb = kg*2.2046;
    kg += 5;
    printf("%d\t%.2f\n", kg, lb);
  }
  return 0;
}
