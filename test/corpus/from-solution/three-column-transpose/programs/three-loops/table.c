#include <stdio.h>
int main(void) {
    int t[4][3], n, best = -999;
    printf("Rows (1-4)? ");
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        printf("Next row? ");
        for (int k = 0; k < 3; k++) { scanf("%d", &t[i][k]); if (best < t[i][k]) best = t[i][k]; }
    }
    printf("SUMS:");
    for (int i = 0; i < n; i++) printf(" %d", t[i][0] + t[i][1] + t[i][2]);
    printf("\nTRANSPOSE:\n");
    for (int i = 0; i < n; i++) printf("%-5d", t[i][0]);
    printf("\n");
    for (int i = 0; i < n; i++) printf("%-5d", t[i][1]);
    printf("\n");
    for (int i = 0; i < n; i++) printf("%-5d", t[i][2]);
    printf("\nMAX: %d\n", best);
}
