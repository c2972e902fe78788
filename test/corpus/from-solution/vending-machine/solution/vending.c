#include <stdio.h>
#include <stdlib.h>

#define ITEMS 3

static const char *names[ITEMS] = {"Chips", "Candy", "Soda"};
static const int prices[ITEMS] = {85, 60, 125};
static int stock[ITEMS] = {2, 3, 1};

static int read_int(const char *prompt)
{
    int value;
    printf("%s", prompt);
    if (scanf("%d", &value) != 1)
        exit(1);
    return value;
}

/* Takes coins until the price is covered, and returns the change. */
static int collect(int due)
{
    while (due > 0) {
        printf("Amount due: %d cents\n", due);
        int coin = read_int("Insert a coin: ");
        if (coin == 5 || coin == 10 || coin == 25 || coin == 100)
            due -= coin;
        else
            printf("Coin rejected.\n");
    }
    return -due;
}

static void give_change(int change)
{
    if (change == 0) {
        printf("No change.\n");
        return;
    }
    printf("Change: %d cents\n", change);
    printf("Quarters: %d, dimes: %d, nickels: %d\n", change / 25, change % 25 / 10, change % 25 % 10 / 5);
}

int main(void)
{
    int sold = 0, sales = 0;
    printf("Welcome to the vending machine!\n");
    for (;;) {
        for (int i = 0; i < ITEMS; i++)
            printf("%d. %s - %d cents (%d left)\n", i + 1, names[i], prices[i], stock[i]);
        printf("0. Quit\n");
        int choice = read_int("Your choice: ");
        if (choice == 0)
            break;
        int item = choice - 1;
        if (item < 0 || item >= ITEMS) {
            printf("Invalid choice.\n");
        } else if (stock[item] == 0) {
            printf("Sorry, %s is sold out.\n", names[item]);
        } else {
            int change = collect(prices[item]);
            printf("Here is your %s.\n", names[item]);
            give_change(change);
            stock[item]--;
            sold++;
            sales += prices[item];
        }
    }
    printf("Items sold: %d\nTotal sales: %d cents\nGoodbye!\n", sold, sales);
    return 0;
}
