#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define START 100

int main(void) {
    int balance = START, wager, rounds = 0;
    char call[20], more[20];
    srand(time(NULL));
    printf("Your starting balance is $%d.\n", balance);
    for (;;) {
        do {
            printf("Enter wager: ");
            scanf("%d", &wager);
            if (wager > balance) printf("Error: wager exceeds your balance.\n");
        } while (wager > balance);
        printf("Enter your call (odd or even): ");
        scanf("%19s", call);
        printf("You bet $%d on %s.\n", wager, call);
        int d1 = 1 + rand() % 6, d2 = 1 + rand() % 6;
        printf("Total %d (dice %d and %d)\n", d1 + d2, d1, d2);
        rounds++;
        if (strcmp(call, (d1 + d2) % 2 ? "odd" : "even") == 0) {
            balance += wager;
            printf("Congratulations, you win! New balance: $%d\n", balance);
        } else {
            balance -= wager;
            printf("Sorry, you lose. New balance: $%d\n", balance);
        }
        if (!balance) { printf("You have no money left.\n"); break; }
        printf("Would you like to play again? ");
        scanf("%19s", more);
        if (more[0] != 'y') break;
    }
    printf("After %d rounds your final balance is $%d.\n", rounds, balance);
    return 0;
}
