#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int ch, a, b, t, r, x, ok = 0, n = 0;
    srand(time(NULL));
    while (1) {
        printf("1.ADD 2.SUB 3.MUL 4.EXIT\nenter choice:");
        if (scanf("%d", &ch) != 1 || ch == 4) break;
        b = rand() % 10 + 1;
        a = rand() % 10 + 1;
        if (ch == 2 && a < b) { t = a; a = b; b = t; }
        r = ch == 1 ? a + b : ch == 2 ? a - b : a * b;
        n++;
        for (t = 0; t < 3; t++) {
            printf("%d %c %d = ", a, "+-*"[ch - 1], b);
            scanf("%d", &x);
            if (x == r) { printf("Right answer\n"); ok++; break; }
            if (t < 2) printf("Too %s, try again\n", x > r ? "big" : "small");
        }
        if (t == 3) printf("Wrong. Answer is %d\n", r);
    }
    printf("total questions=%d correct=%d\n", n, ok);
    return 0;
}
