#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int n, g, coins = 12;
    srand(time(NULL));
    n = rand() % 30 + 1;
    do {
        printf("Your guess:\n");
        scanf("%d", &g);
        if (g == n) { printf("Correct! You keep %d coins.\n", coins); return 0; }
        if (g < 1 || g > 30) { printf("Out of range.\n"); continue; }
        if (g > n) { printf("Too high.\n"); coins = coins - 3; }
        if (g < n) { printf("Too low.\n"); coins = coins - 2; }
        if (coins < 0) coins = 0;
        printf("Coins left: %d\n", coins);
    } while (coins > 0);
    printf("Out of coins. The number was %d.\n", n);
    return 0;
}
