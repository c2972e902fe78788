#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int card() { return 1 + rand() % 9; }
int main() {
    srand(time(0));
    int wins = 0;
    for (int n = 0; n < 3; n++) {
        int a = card(), b = card(), p = a + b, d = 0;
        char s[20];
        printf("cards %d %d total %d\n", a, b, p);
        while (p <= 18) {
            printf("h/s: ");
            scanf("%19s", s);
            if (s[0] != 'h' && s[0] != 'H') break;
            a = card();
            p += a;
            printf("drew %d total %d\n", a, p);
        }
        if (p > 18) { puts("bust, lose"); continue; }
        printf("dealer cards");
        while (d < 14) { b = card(); d += b; printf(" %d", b); }
        printf("\ndealer total %d\n", d);
        if (d > 18 || p > d) { puts("win"); wins++; } else puts("lose");
    }
    printf("won %d/3\n", wins);
}
