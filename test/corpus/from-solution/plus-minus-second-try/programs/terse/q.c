#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int a, b, c, o, u, s = 0, n = 4;
    srand(time(0));
    while (n--) {
        o = rand() % 2; a = rand() % 5 + 1; b = rand() % 5 + 1;
        if (o == 0) { c = a + b; printf("%d+%d=", a, b); }
        else if (a >= b) { c = a - b; printf("%d-%d=", a, b); }
        else { c = b - a; printf("%d-%d=", b, a); }
        scanf("%d", &u);
        if (u == c) { puts("ok"); s += 10; }
        else {
            printf("wrong, retry: ");
            scanf("%d", &u);
            if (u == c) { puts("ok"); s += 5; }
            else printf("wrong, answer %d\n", c);
        }
    }
    printf("score %d/40\n", s);
    return 0;
}
