#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int dice() {
    int x = rand() % 6 + 1;
    int y = rand() % 6 + 1;
    printf("Rolled %d + %d = %d\n", x, y, x + y);
    return x + y;
}

int main() {
    int balance = 1000, wager, s, point, won;
    char yn = 'y';
    srand(time(NULL));
    printf("Current balance $%d\n", balance);
    while (yn == 'y') {
        printf("Please enter a wager: ");
        scanf("%d", &wager);
        if (wager < 1 || wager > balance) {
            printf("Invalid wager.\nPlease enter a wager: ");
            scanf("%d", &wager);
        }
        s = dice();
        if (s == 7 || s == 11) won = 1;
        else if (s == 2 || s == 3 || s == 12) won = 0;
        else {
            point = s;
            printf("Point is %d\n", point);
            s = dice();
            while (s != point && s != 7) s = dice();
            won = s == point;
        }
        if (won) { balance += wager; printf("You win\n"); }
        else { balance -= wager; printf("You lose\n"); }
        printf("Current balance $%d\n", balance);
        if (balance <= 0) { printf("You busted\n"); return 0; }
        printf("Play again (y/n)? ");
        scanf(" %c", &yn);
    }
    printf("Your final balance is $%d\n", balance);
    return 0;
}
