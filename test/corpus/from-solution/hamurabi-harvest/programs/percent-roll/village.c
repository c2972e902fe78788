#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int get(char *q, int max) {
    int n;
    for (;;) {
        printf("%s? ", q); scanf("%d", &n);
        if (n <= max) return n;
        printf("only have %d\n", max);
    }
}
int main() {
    int pop = 20, g = 600;
    srand(time(0));
    for (int y = 1; y < 5; y++) {
        printf("[year %d] pop=%d grain=%d\n", y, pop, g);
        int f = get("food", g); g -= f;
        int s = get("seed", g); g -= s;
        int m = 1 + rand() % 5;
        g += m * s;
        printf("harvest %d (x%d)\n", m * s, m);
        if (rand() % 100 < 25) { printf("rats! lost %d\n", g / 10); g -= g / 10; }
        if (f >= pop * 10) { int a = 1 + rand() % 3; pop += a; printf("newcomers: %d\n", a); }
        else { printf("starved: %d\n", pop - f / 10); pop = f / 10; }
        if (!pop) { puts("everyone died"); break; }
    }
    printf("end pop=%d grain=%d\n", pop, g);
}
