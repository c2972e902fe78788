#include <stdio.h>

double force(double m1, double m2, double d) {
  const double g = 0.00000000006673;
  return g * (m1 / d) * (m2 / d);
}

int main(void) {
  double m1, m2, d;
  puts("Type m1 and m2");
  scanf("%lf", &m1);
  scanf("%lf", &m2);
  puts("Type d");
  scanf("%lf", &d);
  if (d <= 0) { puts("bad distance"); return 1; }
  printf("Force in newtons:\n   %.3E\n", force(m1, m2, d));
  puts("Bye");
  return 0;
}
