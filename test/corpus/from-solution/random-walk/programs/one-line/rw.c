#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int n, x, s;
    srand((unsigned)time(NULL));
    do {
        printf("size of bridge: ");
        scanf("%d", &n);
        if (n < 3 || n > 9 || n % 2 == 0) printf("bad size\n");
    } while (n < 3 || n > 9 || n % 2 == 0);
    x = n / 2 + 1;
    printf("path: %d", x);
    for (s = 0; x > 0 && x < n + 1; s++) {
        x += 2 * (rand() % 2) - 1;
        printf(" -> %d", x);
    }
    printf("\ntotal steps = %d\n", s);
    if (x == 0) printf("exit: left\n"); else printf("exit: right\n");
    return 0;
}
