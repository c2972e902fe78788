#include <stdio.h>

void input(int *m, int r, int c) {
  for (int i = 0; i < r*c; i++) {
    printf("row %d col %d: ", i/c + 1, i%c + 1);
    scanf("%d", &m[i]);
  }
}
void print(int *m, int r, int c) {
  for (int i = 0; i < r*c; i++) {
    if (i%c == 0) printf("[");
    printf(" %3d", m[i]);
    if (i%c == c-1) printf(" ]\n");
  }
}
int main(void) {
  int A[9], B[9], R[9] = {0};
  int ra, ca, rb, cb, op;
  printf("# of rows: "); scanf("%d", &ra);
  printf("# of cols: "); scanf("%d", &ca);
  input(A, ra, ca);
  puts("Original:");
  print(A, ra, ca);
  printf("1=transpose 2=multiply ? ");
  scanf("%d", &op);
  if (op == 1) {
    for (int i = 0; i < ra; i++)
      for (int j = 0; j < ca; j++) R[j*ra + i] = A[i*ca + j];
    puts("Result:");
    print(R, ca, ra);
  }
  if (op == 2) {
    printf("# of rows (B): "); scanf("%d", &rb);
    printf("# of cols (B): "); scanf("%d", &cb);
    if (rb != ca) { puts("Incompatible sizes, cannot multiply"); return 0; }
    input(B, rb, cb);
    for (int i = 0; i < ra; i++)
      for (int j = 0; j < cb; j++)
        for (int k = 0; k < ca; k++) R[i*cb + j] += A[i*ca + k] * B[k*cb + j];
    puts("Result:");
    print(R, ra, cb);
  }
  if (op < 1 || op > 2) puts("Bad operation number");
  return 0;
}
