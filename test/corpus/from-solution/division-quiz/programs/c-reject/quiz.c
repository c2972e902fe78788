#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int i, a, b, x, s = 0;
    srand(time(0));
    for (i = 1; i < 6; i++) {
        do { a = rand() % 54 + 1; b = rand() % 8 + 2; } while (a % b != 0 || a / b > 6);
        printf("[%d] %d/%d=", i, a, b);
        scanf("%d", &x);
        if (x * b == a) { s += 2; printf("good\n"); }
        else {
            printf("wrong, again: %d/%d=", a, b);
            scanf("%d", &x);
            if (x * b == a) { s++; printf("good\n"); }
            else printf("wrong, answer=%d\n", a / b);
        }
    }
    printf("%d/10 - %s\n", s, s >= 8 ? "very good" : s >= 4 ? "average" : "practice more");
    return 0;
}
