#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    char *names[] = {"Cherry", "Orange", "Plum", "Bell", "Melon", "Bar"};
    int balance = 50, bet, win, totalBet = 0, totalWon = 0, r1, r2, r3;
    char again = 'y';

    srand(time(NULL));
    printf("Welcome to the slot machine!\n");
    printf("Balance: $%d\n", balance);
    while (again == 'y' && balance > 0) {
        printf("Enter your bet: ");
        scanf("%d", &bet);
        while (bet < 1 || bet > balance) {
            printf("Invalid bet.\n");
            printf("Enter your bet: ");
            scanf("%d", &bet);
        }
        balance -= bet;
        r1 = rand() % 6;
        r2 = rand() % 6;
        r3 = rand() % 6;
        printf("%s %s %s\n", names[r1], names[r2], names[r3]);
        if (r1 == r2 && r1 == r3) {
            win = bet * 10;
            printf("Three match! You win $%d\n", win);
        } else if (r1 == r2 || r1 == r3 || r2 == r3) {
            win = bet * 2;
            printf("Two match! You win $%d\n", win);
        } else {
            win = 0;
            printf("No match. You win nothing.\n");
        }
        balance += win;
        totalBet += bet;
        totalWon += win;
        printf("Balance: $%d\n", balance);
        if (balance == 0) {
            printf("You have no money left.\n");
        } else {
            printf("Play again (y/n)? ");
            scanf(" %c", &again);
        }
    }
    printf("Total bet: $%d\nTotal won: $%d\nGoodbye!\n", totalBet, totalWon);
    return 0;
}
