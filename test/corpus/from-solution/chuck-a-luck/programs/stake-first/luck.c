#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int roll() { return 1 + rand() % 6; }

int main()
{
    int cash = 100, n, bet, d[3];
    char c;
    srand(time(NULL));
    printf("Step right up! You have %d dollars.\n", cash);
    do {
        printf("\nLucky number? ");
        scanf("%d", &n);
        while (n < 1 || n > 6) { printf("Dice only go from 1 to 6!\nLucky number? "); scanf("%d", &n); }
        printf("Bet (max %d)? ", cash);
        scanf("%d", &bet);
        while (bet < 1 || bet > cash) { printf("Bad bet!\nBet (max %d)? ", cash); scanf("%d", &bet); }
        cash -= bet;
        int k = 0;
        for (int i = 0; i < 3; i++) { d[i] = roll(); if (d[i] == n) k++; }
        printf("Shaking the cage...\n[%d] [%d] [%d]\n", d[0], d[1], d[2]);
        switch (k) {
        case 0: printf("No match. You lost %d dollars.\n", bet); break;
        case 1: printf("One match! You won %d dollars.\n", bet); cash += 2 * bet; break;
        case 2: printf("Double! You won %d dollars.\n", 2 * bet); cash += 3 * bet; break;
        case 3: printf("TRIPLE!!! You won %d dollars.\n", 3 * bet); cash += 4 * bet; break;
        }
        printf("You now have %d dollars.\n", cash);
        if (cash == 0) { printf("Your broke, go home.\n"); return 0; }
        printf("Another go (y/n)? ");
        scanf(" %c", &c);
    } while (c == 'y');
    printf("You walk away with %d dollars.\n", cash);
    return 0;
}
