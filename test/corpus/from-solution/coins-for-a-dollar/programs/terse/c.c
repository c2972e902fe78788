#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int r[2] = {0, 0};
    char k[8] = "y";
    char *s[] = {"tails", "heads"};
    srand(time(0));
    while (k[0] == 'y') {
        int b = 0;
        while (b < 100) {
            int q = rand() & 1, d = rand() & 1, n = rand() & 1;
            b += 25 * q + 10 * d + 5 * n;
            printf("25c %s, 10c %s, 5c %s\ntotal %dc\n", s[q], s[d], s[n], b);
        }
        if (b == 100) puts("win"); else printf("lose, %d over\n", b - 100);
        r[b == 100]++;
        printf("again? ");
        scanf("%7s", k);
    }
    printf("%d won %d lost\n", r[1], r[0]);
    return 0;
}
