#include <stdio.h>

int main() {
    int n, lo[4], hi[4], best = 0;
    double s[4], d, tot = 0;
    printf("Enter number of dives: ");
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int sum = 0, m;
        printf("Enter difficulty: ");
        scanf("%lf", &d);
        printf("Enter 5 marks: ");
        lo[i] = 10;
        hi[i] = 0;
        for (int j = 0; j < 5; j++) {
            scanf("%d", &m);
            sum += m;
            if (m < lo[i]) lo[i] = m;
            if (m > hi[i]) hi[i] = m;
        }
        s[i] = (sum - lo[i] - hi[i]) * d;
        tot += s[i];
        if (s[i] > s[best] + 0.001) best = i;
    }
    printf("\nDive  Low  High   Score\n-----------------------\n");
    for (int i = 0; i < n; i++) printf("%4d %4d %5d %7.1f\n", i + 1, lo[i], hi[i], s[i]);
    printf("-----------------------\nTOTAL   %.1f\nAVERAGE %.1f\nBEST    #%d\n", tot, tot / n, best + 1);
    return 0;
}
