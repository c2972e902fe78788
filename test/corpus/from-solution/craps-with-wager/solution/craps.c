#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int rollDice(void)
{
    int a = 1 + rand() % 6;
    int b = 1 + rand() % 6;
    printf("You rolled %d + %d = %d\n", a, b, a + b);
    return a + b;
}

/* Returns 1 for a win and 0 for a loss. */
int playGame(void)
{
    int point = rollDice();
    if (point == 7 || point == 11) return 1;
    if (point == 2 || point == 3 || point == 12) return 0;
    printf("Your point is %d\n", point);
    for (;;) {
        int sum = rollDice();
        if (sum == point) return 1;
        if (sum == 7) return 0;
    }
}

int main(void)
{
    int balance = 1000, wager;
    char again;

    srand((unsigned) time(NULL));
    printf("Welcome to Craps!\n");
    printf("Your balance is $%d\n", balance);
    do {
        for (;;) {
            printf("Enter your wager: ");
            if (scanf("%d", &wager) != 1) return 1;
            if (wager >= 1 && wager <= balance) break;
            printf("Invalid amount.\n");
        }
        if (playGame()) {
            printf("You win!\n");
            balance += wager;
        } else {
            printf("You lose.\n");
            balance -= wager;
        }
        printf("Your balance is $%d\n", balance);
        if (balance == 0) {
            printf("Sorry, you are busted.\n");
            return 0;
        }
        printf("Play again? (y/n): ");
        if (scanf(" %c", &again) != 1) return 1;
    } while (again == 'y');
    printf("Final balance: $%d\n", balance);
    printf("Thanks for playing!\n");
    return 0;
}
