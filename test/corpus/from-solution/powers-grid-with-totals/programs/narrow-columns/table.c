#include <stdio.h>
int main() {
    int n, e, i, j, v;
    int sum[5] = {0,0,0,0,0};
    printf("Largest base: ");
    scanf("%d", &n);
    while (n < 1 || n > 12) { printf("Try again, out of range: "); scanf("%d", &n); }
    printf("Highest exponent: ");
    scanf("%d", &e);
    while (e < 2 || e > 5) { printf("Try again, out of range: "); scanf("%d", &e); }
    printf("     ");
    for (j = 1; j <= e; j++) printf("   x^%d", j);
    printf("\n");
    for (i = 1; i <= n; i++) {
        v = 1;
        printf("     ");
        for (j = 0; j < e; j++) {
            v = v * i;
            sum[j] = sum[j] + v;
            printf("%6d", v);
        }
        printf("\n");
    }
    printf("Total");
    for (j = 0; j < e; j++) printf("%6d", sum[j]);
    printf("\n");
    return 0;
}
