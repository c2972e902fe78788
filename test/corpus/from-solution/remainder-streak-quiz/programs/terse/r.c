#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int i, a, b, x, ok = 0, s = 0, m = 0;
    srand(time(0));
    for (i = 6; i > 0; i--) {
        a = 10 + rand() % 41;
        b = 2 + rand() % 4;
        printf("%d mod %d? ", a, b);
        scanf("%d", &x);
        if (x != a % b) { printf("wrong (%d)\n", a % b); s = 0; continue; }
        printf("right\n");
        ok++;
        if (++s > m) m = s;
    }
    printf("%d/6 right, streak %d, %s\n", ok, m, ok < 3 ? "keep practising" : "passed");
}
