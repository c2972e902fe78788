#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int cash = 100, bet, num, d1, d2, d3, hit, rounds = 0, won = 0;
    srand(time(NULL));
    printf("Cash: $%d\n", cash);

    while (cash > 0) {
        printf("Make a bet (0 = done): ");
        scanf("%d", &bet);
        rounds++;
        while (bet > cash) {
            printf("Cant bet that. Make a bet: ");
            scanf("%d", &bet);
        }
        if (bet == 0)
            break;
        printf("Call a number: ");
        scanf("%d", &num);
        while (num < 1 || num > 6) {
            printf("Cant call that. Call a number: ");
            scanf("%d", &num);
        }
        d1 = rand() % 6 + 1; d2 = rand() % 6 + 1; d3 = rand() % 6 + 1;
        printf("Rolling... %d %d %d\n", d1, d2, d3);
        hit = 0;
        if (d1 == num) hit++;
        if (d2 == num) hit++;
        if (d3 == num) hit++;

        if (hit == 0) { cash -= bet; printf("Lost $%d\n", bet); }
        else if (hit == 1) { cash += bet; won++; printf("Won $%d\n", bet); }
        else if (hit == 2) { cash += bet*2; won++; printf("Won $%d\n", bet*2); }
        else { cash += bet*5; won++; printf("Won $%d\n", bet*5); }
        printf("Cash: $%d\n", cash);
    }
    if (cash <= 0) printf("You are out of cash.\n");
    printf("Rounds: %d\nWins: %d\nCash at end: $%d\n", rounds, won, cash);
    return 0;
}
