#include <stdio.h>
int main() {
    double v[10], s;
    int n, i;
    printf("cost? "); scanf("%lf", &v[0]);
    printf("salvage? "); scanf("%lf", &s);
    printf("years? "); scanf("%d", &n);
    puts("yr\tdep\tleft");
    for (i = 1; i <= n; i++) {
        v[i] = v[i - 1] * (n - 2) / n;
        if (v[i] < s) v[i] = s;
        printf("%d\t%.2f\t%.2f\n", i, v[i - 1] - v[i], v[i]);
    }
    printf("total %.2f\n", v[0] - v[n]);
    for (i = 1; i <= n && v[i] * 5 >= v[0] * 2; i++);
    if (i > n) puts("under 40%: never"); else printf("under 40%%: yr %d\n", i);
}
