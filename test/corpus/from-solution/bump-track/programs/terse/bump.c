#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int p[2] = {0, 0}, t = 0, n, r;
    srand(time(NULL));
    for (;;) {
        printf("p%d dice? ", t + 1);
        if (scanf("%d", &n) != 1) return 0;
        if (n != 1 && n != 2) { puts("bad number"); continue; }
        r = 0;
        while (n--) r += 1 + rand() % 6;
        printf("roll %d, ", r);
        if (p[t] + r > 15) printf("too far, ");
        else {
            p[t] += r;
            if (p[t] == p[!t]) { p[!t] = 0; printf("bump, "); }
        }
        printf("p1=%d p2=%d\n", p[0], p[1]);
        if (p[t] == 15) break;
        t = !t;
    }
    printf("p%d wins\n", t + 1);
    return 0;
}
