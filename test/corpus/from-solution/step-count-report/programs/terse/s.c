#include <stdio.h>
int g, n, a[8], t, b = 1, c, i, j;
int main() {
    printf("goal: "); scanf("%d", &g);
    for (;;) {
        printf("days: ");
        if (scanf("%d", &n) != 1) return 0;
        if (n > 0 && n < 8) break;
        printf("1-7 only\n");
    }
    for (i = 1; i <= n; i++) { printf("steps %d: ", i); scanf("%d", a + i); t += a[i]; c += a[i] >= g; if (a[i] > a[b]) b = i; }
    for (i = 1; i <= n; i++) {
        printf("%d %d ", i, a[i]);
        for (j = a[i]; j >= 1000; j -= 1000) printf("*");
        printf("\n");
    }
    printf("total=%d avg=%.1f best=%d met=%d\n", t, t * 1.0 / n, b, c);
}
