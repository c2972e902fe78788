#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int i, a, b, t, r, u, s = 0;
    srand(time(0));
    for (i = 0; i < 10; i++) {
        a = rand() % 10 + 1;
        b = rand() % 10 + 1;
        if (rand() % 2) {
            r = a + b;
            printf("%d+%d=", a, b);
        } else {
            if (a < b) { t = a; a = b; b = t; }
            r = a - b;
            printf("%d-%d=", a, b);
        }
        scanf("%d", &u);
        if (u == r) { printf("right\n"); s++; }
        else printf("wrong, answer is %d\n", r);
    }
    printf("score: %d\npercent: %.2f\n", s, s * 100.0 / 10);
    if (s >= 8) puts("excellent");
    else if (s >= 5) puts("good");
    else puts("practice more");
    return 0;
}
