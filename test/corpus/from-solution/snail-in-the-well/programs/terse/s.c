#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int rnd(int lo, int hi) { return lo + rand() % (hi - lo + 1); }

int main(void) {
    int w, h = 0, days = 0, t = 0, x;
    srand(time(0));
    printf("depth: ");
    while (scanf("%d", &w) == 1 && (w < 5 || w > 20)) printf("bad depth\ndepth: ");
    while (1) {
        x = rnd(2, 5);
        h += x;
        days++;
        printf("day=%d climb=%d height=%d\n", days, x, h);
        if (h >= w) break;
        x = rnd(0, 2);
        h -= x;
        t += x;
        printf("slip=%d height=%d\n", x, h);
    }
    printf("out! days=%d slipped=%d\n", days, t);
    return 0;
}
