#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    char *sym[4] = {"Seven", "Bell", "Cherry", "Lemon"};
    int money = 100, count = 0, bet, n, r1, r2, r3;
    srand(time(0));
    printf("Balance: %d\n", money);
    while (money > 0) {
        printf("Enter bet (0 to quit): ");
        if (scanf("%d", &bet) != 1 || bet == 0)
            break;
        if (bet < 0 || bet > money) {
            printf("Invalid bet, try again.\n");
            continue;
        }
        money -= bet;
        count++;
        /* there are 4*4*4 ways the reels can land, pick one */
        n = rand() % 64;
        r1 = n / 16;
        r2 = n / 4 % 4;
        r3 = n % 4;
        printf("%s - %s - %s\n", sym[r1], sym[r2], sym[r3]);
        if (n == 0) {
            printf("Jackpot! Paid %d\n", 10 * bet);
            money += 10 * bet;
        } else if (r1 == r2 && r2 == r3) {
            printf("Three of a kind! Paid %d\n", 5 * bet);
            money += 5 * bet;
        } else if (r1 == r2 || r2 == r3 || r1 == r3) {
            printf("Pair! Paid %d\n", bet);
            money += bet;
        } else {
            printf("No match.\n");
        }
        printf("Balance: %d\n", money);
    }
    if (money == 0)
        printf("Out of coins.\n");
    printf("Total spins: %d\nFinal balance: %d\n", count, money);
    return 0;
}
