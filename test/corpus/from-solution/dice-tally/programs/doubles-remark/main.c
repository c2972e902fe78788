#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int die(void) {
    return 1 + (int) (6.0 * rand() / (RAND_MAX + 1.0));
}

int main() {
    int n = 0, sums[30];
    srand((unsigned) time(NULL));
    do {
        printf("How many throws would you like? ");
        if (scanf("%d", &n) != 1) return 1;
        if (n < 1) printf("You need at least 1 throw.\n");
        if (n > 30) printf("That is too many, the limit is 30.\n");
    } while (n < 1 || n > 30);
    for (int i = 0; i < n; i++) {
        int a = die(), b = die();
        sums[i] = a + b;
        printf("Throw #%d: [%d] [%d] total %d%s\n", i + 1, a, b, sums[i], a == b ? "  Doubles!" : "");
    }
    printf("--- Tally ---\n");
    for (int s = 2; s <= 12; s++) {
        int c = 0;
        for (int i = 0; i < n; i++) if (sums[i] == s) c++;
        printf("Number of %ds: %d\n", s, c);
    }
    return 0;
}
