#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
int main(void) {
    int c = 100, b, x, y;
    char w[20];
    srand(time(0));
    while (c > 0) {
        printf("coins %d, bet? ", c);
        if (scanf("%d", &b) != 1 || b == 0) break;
        if (b < 0 || b > c) { puts("bad bet"); continue; }
        printf("cho/han? ");
        scanf("%19s", w);
        x = rand() % 6 + 1;
        y = rand() % 6 + 1;
        if ((x + y) % 2 == (strcasecmp(w, "han") == 0)) {
            printf("%d %d win, fee %d\n", x, y, b / 10);
            c += b - b / 10;
        } else {
            printf("%d %d lose\n", x, y);
            c -= b;
        }
    }
    if (!c) puts("no coins left");
    printf("final %d\n", c);
    return 0;
}
