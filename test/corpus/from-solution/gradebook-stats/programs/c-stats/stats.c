#include <stdio.h>
int main() {
    int x, n = 0, s = 0, h = 0, l = 0;
    printf("scores (-1 ends):\n");
    while (scanf("%d", &x) == 1 && x != -1) {
        if (x > 100) { puts("rejected"); continue; }
        if (!n || x > h) h = x;
        if (!n || x < l) l = x;
        s += x; n++;
    }
    if (!n) { puts("no data"); return 0; }
    printf("count..... %d\naverage... %.1f\nhighest... %d\nlowest.... %d\nletter.... %c\n", n, 1.0*s/n, h, l, "FFFFFFDCBAA"[s/n/10]);
}
