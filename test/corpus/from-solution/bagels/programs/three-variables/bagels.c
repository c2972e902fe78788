#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int a, b, c, n, count = 0;
    srand(time(NULL));
    do {
        a = rand() % 10;
        b = rand() % 10;
        c = rand() % 10;
    } while (a == 0 || a == b || a == c || b == c);
    while (count < 10) {
        printf("number? ");
        if (scanf("%d", &n) != 1) return 1;
        if (n < 100 || n > 999) { printf("three digits only\n"); continue; }
        count++;
        int x = n / 100, y = n / 10 % 10, z = n % 10;
        int f = (x == a) + (y == b) + (z == c);
        int p = (x == b || x == c) + (y == a || y == c) + (z == a || z == b);
        if (f == 3) { printf("you win, %d guesses\n", count); return 0; }
        if (f == 0 && p == 0) printf("Bagels");
        while (f-- > 0) printf("Fermi ");
        while (p-- > 0) printf("Pico ");
        printf("\n");
    }
    printf("you lose, it was %d%d%d\n", a, b, c);
    return 0;
}
