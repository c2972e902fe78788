#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int money = 100, n, bet;
    char c = 'y';
    srand(time(0));
    printf("Money: %d\n", money);
    while (c == 'y') {
        printf("Choose 1-6: ");
        scanf("%d", &n);
        if (n < 1 || n > 6) { printf("Invalid number\n"); continue; }
        printf("Place your bet: ");
        scanf("%d", &bet);
        while (bet < 1 || bet > money) { printf("Invalid bet\nPlace your bet: "); scanf("%d", &bet); }
        money -= bet;
        int hits = 0;
        printf("Rolled");
        for (int i = 0; i < 3; i++) { int d = rand() % 6 + 1; printf(" %d", d); hits += d == n; }
        money += hits * bet;
        if (hits) printf("\nYou won %d\n", hits * bet);
        else printf("\nYou lost %d\n", bet);
        printf("Money: %d\n", money);
        if (money == 0) { printf("Out of money!\n"); return 0; }
        printf("Play more? (y/n) ");
        scanf(" %c", &c);
    }
    printf("You end with %d\n", money);
    return 0;
}
