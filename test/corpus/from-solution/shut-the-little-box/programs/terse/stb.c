#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int down[13];
int ok(int n) { return n > 0 && n < 9 && !down[n]; }
int main() {
    int s = 0, k, i, n;
    srand(time(0));
    for (k = 0; k < 8; k++) {
        int p = 1 + rand() % 6;
        int q = 1 + rand() % 6;
        printf("open: ");
        for (i = 1; i < 9; i++) if (ok(i)) printf("%d ", i);
        printf("| roll: %d %d\n", p, q);
        if (!ok(p) && !ok(q) && !ok(p + q)) { printf("stuck\n"); break; }
    ask:
        printf("tile? ");
        if (scanf("%d", &n) < 1) return 0;
        if (!ok(n) || (n != p && n != q && n != p + q)) { printf("bad tile\n"); goto ask; }
        down[n] = 1;
    }
    for (i = 1; i < 9; i++) if (ok(i)) s += i;
    if (!s) printf("box shut, you win\n");
    printf("score %d\n", s);
}
