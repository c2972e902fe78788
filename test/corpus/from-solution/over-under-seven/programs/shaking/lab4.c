#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int total = 50, count = 0, bet, d1, d2, s;
    char g[10];
    srand(time(0));
    printf("Hi! I gave you %d chips to start.\n", total);
    do {
        printf("Place your bet, 0 = leave: ");
        scanf("%d", &bet);
        if (bet > total || bet < 0) {
            printf("Error: bet must be between 0 and %d\n", total);
        } else if (bet != 0) {
            printf("u - under 7\no - over 7\ns - exactly 7\nChoice: ");
            scanf("%s", g);
            printf("Shaking the cup...\n");
            d1 = 1 + rand() % 6;
            d2 = 1 + rand() % 6;
            s = d1 + d2;
            printf("First die is %d, second die is %d\nThe sum is %d\n", d1, d2, s);
            count++;
            if (g[0] == 's' && s == 7) { total += 4 * bet; printf("Winner! I pay you %d.\n", 4 * bet); }
            else if (g[0] == 'o' && s >= 8) { total += bet; printf("Winner! I pay you %d.\n", bet); }
            else if (g[0] == 'u' && s <= 6) { total += bet; printf("Winner! I pay you %d.\n", bet); }
            else { total -= bet; printf("The house takes your %d.\n", bet); }
            printf("Now you have %d chips.\n\n", total);
        }
    } while (bet != 0 && total > 0);
    if (total == 0) printf("Looks like you are all out.\n");
    printf("Rounds: %d\nChips: %d\nCome back soon!\n", count, total);
    return 0;
}
