#include <stdio.h>
#include <stdlib.h>
#include <time.h>
const char *tip(int g, int s) {
    if (g < s) return "higher";
    if (g > s) return "lower";
    return "ok";
}
int main() {
    int l, r, x, y, t = 1;
    srand(time(NULL));
    l = rand() % 6 + 1;
    r = rand() % 6 + 1;
    while (t <= 4) {
        printf("Try %d: ", t);
        scanf("%d %d", &x, &y);
        if (x < 1 || x > 6 || y < 1 || y > 6) { printf("Out of range\n"); continue; }
        if (x == l && y == r) { printf("Open! Tries: %d\n", t); return 0; }
        printf("left %s, right %s\n", tip(x, l), tip(y, r));
        t++;
    }
    printf("ALARM! Code: %d-%d\n", l, r);
    return 0;
}
