#include <stdio.h>

int main(void)
{
    int water = 500, beans = 60, money = 0, cups = 0, choice, amount;
    for (;;) {
        printf("1) Espresso 2) Americano 3) Refill 4) Report 5) Off\nChoice: ");
        if (scanf("%d", &choice) != 1 || choice == 5) break;
        if (choice == 1 || choice == 2) {
            int w = choice == 1 ? 50 : 250, b = choice == 1 ? 20 : 15;
            if (water < w) puts("Not enough water.");
            else if (beans < b) puts("Not enough beans.");
            else {
                water -= w;
                beans -= b;
                money += choice == 1 ? 2 : 3;
                cups++;
                printf("Here is your %s.\n", choice == 1 ? "espresso" : "americano");
            }
        } else if (choice == 3) {
            printf("Water to add: ");
            if (scanf("%d", &amount) == 1) water += amount;
            printf("Beans to add: ");
            if (scanf("%d", &amount) == 1) beans += amount;
        } else if (choice == 4) {
            printf("Water: %d ml\nBeans: %d g\nMoney: $%d\n", water, beans, money);
        } else puts("Invalid choice.");
    }
    printf("Cups sold: %d\n", cups);
    return 0;
}
