#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define N 5

int main(void) {
    int i, x, y, ok = 0;
    srand((unsigned) time(0));
    puts("Tip: the places are worth 8, 4, 2 and 1");
    for (i = 1; i <= N; i++) {
        x = rand() % 16;
        printf("\n[%d/%d] %d%d%d%d -> ", i, N, x >> 3 & 1, x >> 2 & 1, x >> 1 & 1, x & 1);
        scanf("%d", &y);
        if (x == y) { puts("Yes!"); ok++; }
        else printf("No, the answer was %d\n", x);
    }
    printf("\nScore %.0f%% (%d right)\n", 100.0 * ok / N, ok);
    if (ok >= 3) puts("You pass :)");
    else puts("Practice more :(");
    return 0;
}
