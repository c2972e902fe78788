#include <stdio.h>

int main()
{
    char name[4][10] = {"", "Chips", "Candy", "Soda"};
    int cost[4] = {0, 85, 60, 125};
    int left[4] = {0, 2, 3, 1};
    int pick, coin, paid, back, q, d, n, i;
    int count = 0, total = 0;

    printf("Welcome to the vending machine!\n");
    do {
        for (i = 1; i <= 3; i++) {
            printf("%d. %s - %d cents (%d left)\n", i, name[i], cost[i], left[i]);
        }
        printf("0. Quit\nYour choice: ");
        if (scanf("%d", &pick) != 1) return 1;
        if (pick < 0 || pick > 3) {
            printf("Invalid choice.\n");
        } else if (pick != 0 && left[pick] == 0) {
            printf("Sorry, %s is sold out.\n", name[pick]);
        } else if (pick != 0) {
            paid = 0;
            while (paid < cost[pick]) {
                printf("Amount due: %d cents\n", cost[pick] - paid);
                printf("Insert a coin: ");
                if (scanf("%d", &coin) != 1) return 1;
                if (coin != 5 && coin != 10 && coin != 25 && coin != 100) {
                    printf("Coin rejected.\n");
                } else {
                    paid = paid + coin;
                }
            }
            printf("Here is your %s.\n", name[pick]);
            left[pick]--;
            count++;
            total = total + cost[pick];
            back = paid - cost[pick];
            if (back > 0) {
                q = back / 25;
                d = (back - q * 25) / 10;
                n = (back - q * 25 - d * 10) / 5;
                printf("Change: %d cents\n", back);
                printf("Quarters: %d, dimes: %d, nickels: %d\n", q, d, n);
            } else {
                printf("No change.\n");
            }
        }
    } while (pick != 0);
    printf("Items sold: %d\n", count);
    printf("Total sales: %d cents\n", total);
    printf("Goodbye!\n");
    return 0;
}
