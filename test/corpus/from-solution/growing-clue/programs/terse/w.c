#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
int main() {
    char *W[] = {"candle", "camera", "castle", "market", "marble", "magnet"}, g[50];
    int t = 0;
    srand(time(0));
    do {
        char *w = W[rand() % 6];
        int p = 0;
        for (int k = 1; k <= 3 && !p; k++) {
            for (int j = 0; j < 6; j++) putchar(j < k ? w[j] : '-');
            printf("\nguess: ");
            scanf("%49s", g);
            if (strcasecmp(g, w) == 0) p = 40 - k * 10;
            else puts("wrong");
        }
        if (p) printf("right +%d\n", p); else printf("answer: %s\n", w);
        t += p;
        printf("total %d\nmore? ", t);
        scanf("%49s", g);
    } while (g[0] == 'y' || g[0] == 'Y');
    printf("final %d\n", t);
}
