#include <stdio.h>
int main() {
    char nm[5][30];
    int v[5], n, i, t = 0, m = 0;
    printf("candidates: ");
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        printf("name: ");
        scanf("%29s", nm[i]);
        printf("votes: ");
        scanf("%d", &v[i]);
        while (v[i] < 0) { printf("no negatives, votes: "); scanf("%d", &v[i]); }
        t += v[i];
    }
    for (i = 1; i < n; i++) if (v[i] > v[m]) m = i;
    printf("name\tvotes\tpct\n");
    for (i = 0; i < n; i++) printf("%s\t%d\t%.1f\n", nm[i], v[i], 100.0 * v[i] / t);
    printf("total %d\n", t);
    printf("winner %s (%s)\n", nm[m], v[m] > t / 2 ? "majority" : "runoff needed");
    return 0;
}
