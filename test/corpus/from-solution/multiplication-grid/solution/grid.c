#include <stdio.h>

int main(void) {
    int n;
    for (;;) {
        printf("Table size (1-12): ");
        if (scanf("%d", &n) != 1) return 1;
        if (n >= 1 && n <= 12) break;
        printf("That is out of range.\n");
    }
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) printf("%4d", r * c);
        printf("\n");
    }
    return 0;
}
