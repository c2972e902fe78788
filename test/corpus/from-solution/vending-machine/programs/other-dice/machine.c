#include <stdio.h>

int chips = 2, candy = 3, soda = 1;

double dollars(int cents)
{
    return cents / 100.0;
}

int menu(void)
{
    int c = 0;
    printf("1. Chips - $0.85 (%d left)\n", chips);
    printf("2. Candy - $0.60 (%d left)\n", candy);
    printf("3. Soda  - $1.25 (%d left)\n", soda);
    printf("0. Quit\n");
    printf("Your choice: ");
    if (scanf("%d", &c) != 1) return 0;
    return c;
}

void makeChange(int amount)
{
    int quarters = 0, dimes = 0, nickels = 0;
    printf("Change: $%.2f\n", dollars(amount));
    while (amount >= 25) { amount -= 25; quarters++; }
    while (amount >= 10) { amount -= 10; dimes++; }
    while (amount >= 5) { amount -= 5; nickels++; }
    printf("Quarters: %d, dimes: %d, nickels: %d\n", quarters, dimes, nickels);
}

void buy(const char *what, int price, int *supply)
{
    int credit = 0, c;
    if (*supply == 0) {
        printf("Sorry, %s is sold out.\n", what);
        return;
    }
    do {
        printf("Amount due: $%.2f\nInsert a coin: ", dollars(price - credit));
        if (scanf("%d", &c) != 1) return;
        if (c == 100 || c == 25 || c == 10 || c == 5) credit += c;
        else printf("Coin rejected.\n");
    } while (credit < price);
    *supply -= 1;
    printf("Here is your %s.\n", what);
    if (credit == price) printf("No change.\n");
    else makeChange(credit - price);
}

int main(void)
{
    int option;
    printf("Welcome to the vending machine!\n");
    while ((option = menu()) != 0) {
        switch (option) {
        case 1: buy("Chips", 85, &chips); break;
        case 2: buy("Candy", 60, &candy); break;
        case 3: buy("Soda", 125, &soda); break;
        default: printf("Invalid choice.\n");
        }
    }
    printf("Items sold: %d\n", 6 - chips - candy - soda);
    printf("Total sales: $%.2f\n", dollars((2 - chips) * 85 + (3 - candy) * 60 + (1 - soda) * 125));
    return 0;
}
