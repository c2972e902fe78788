#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int r, c, n = 0, R, C;
    srand(time(0));
    R = rand() % 5; C = rand() % 5;
    for (;;) {
        printf("Dig row: "); scanf("%d", &r);
        printf("Dig column: "); if (scanf("%d", &c) != 1) return 1;
        r--; c--; n++;
        if (r == R && c == C) break;
        printf("Miss. Move %s. (%d so far)\n", r > R ? "north" : r < R ? "south" : c > C ? "west" : "east", n);
    }
    printf("Got it in %d digs\n", n);
}
