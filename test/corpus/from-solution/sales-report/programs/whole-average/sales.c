#include <stdio.h>
int main() {
    int s[201], n = 0, total = 0, best = 0;
    for (;;) {
        printf("Sales for store %d (-1 to stop): ", n + 1);
        scanf("%d", &s[n]);
        if (s[n] == -1) break;
        total += s[n];
        if (s[n] > s[best]) best = n;
        n++;
    }
    if (n == 0) { printf("No sales entered.\n"); return 0; }
    printf("Store   Sales\n-------------\n");
    for (int i = 0; i < n; i++) printf("%-8d%d\n", i + 1, s[i]);
    printf("Total: $%d\nAverage: $%.2f\nBest store: %d\nSales chart\n", total, (double) (total / n), best + 1);
    for (int i = 0; i < n; i++) {
        printf("Store %d: ", i + 1);
        for (int j = 0; j < s[i] / 100; j++) printf("*");
        printf("\n");
    }
    return 0;
}
