#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    const int pays[] = {0, 1, 2, 10};
    int picked[21] = {0}, drawn[21] = {0}, bet, n, matches = 0;
    srand(time(NULL));
    printf("Your bet: ");
    if (scanf("%d", &bet) != 1) return 1;
    for (int count = 0; count < 3;) {
        printf("Pick %d: ", count + 1);
        if (scanf("%d", &n) != 1 || n < 1 || n > 20) return 1;
        if (picked[n]) printf("Already picked.\n");
        else { picked[n] = 1; count++; }
    }
    for (int count = 0; count < 8;) {
        n = rand() % 20 + 1;
        if (!drawn[n]) { drawn[n] = 1; count++; }
    }
    printf("Drawn:");
    for (n = 1; n <= 20; n++)
        if (drawn[n]) { printf(" %d", n); matches += picked[n]; }
    printf("\nMatches: %d\nPrize: $%d\n", matches, bet * pays[matches]);
    return 0;
}
