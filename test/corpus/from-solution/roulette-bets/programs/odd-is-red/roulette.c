#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main() {
    int m = 100, b, k;
    char p[20], c = 'y';
    srand(time(0));
    while (c == 'y') {
        printf("Balance $%d\nEnter bet: ", m);
        scanf("%d", &b);
        while (b < 1 || b > m) { printf("Not allowed. Enter bet: "); scanf("%d", &b); }
        printf("Bet type (1 colour, 2 odd/even, 3 number): ");
        scanf("%d", &k);
        printf("Choice: ");
        scanf("%19s", p);
        int n = rand() % 37;
        const char *col = n == 0 ? "green" : n % 2 ? "red" : "black";
        printf("Ball: %d %s\n", n, col);
        int w = k == 1 ? !strcmp(p, col) : k == 2 ? n && !strcmp(p, n % 2 ? "odd" : "even") : atoi(p) == n;
        if (w) { m += b * (k == 3 ? 36 : 2); puts("You win!"); }
        else { m -= b; puts("You lose!"); }
        if (m == 0) { puts("Broke!"); return 0; }
        printf("Play on? ");
        scanf(" %c", &c);
    }
    printf("Final balance $%d\n", m);
}
