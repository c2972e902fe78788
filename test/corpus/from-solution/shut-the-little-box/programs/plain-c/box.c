#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int up[13] = {0,1,1,1,1,1,1,1,1}, score = 36, i, a, b, t;
    srand(time(NULL));
    while (score > 0) {
        printf("Open tiles:");
        for (i = 1; i <= 8; i++) if (up[i]) printf(" %d", i);
        a = rand() % 6 + 1;
        b = rand() % 6 + 1;
        printf("\nYou rolled %d and %d.\n", a, b);
        if (!up[a] && !up[b] && !up[a + b]) { puts("No move."); break; }
        for (;;) {
            printf("Tile to shut: ");
            if (scanf("%d", &t) != 1) return 1;
            if ((t == a || t == b || t == a + b) && up[t]) break;
            puts("Not allowed.");
        }
        up[t] = 0;
        score -= t;
    }
    if (score == 0) puts("You shut the box!");
    printf("Score: %d\n", score);
    return 0;
}
