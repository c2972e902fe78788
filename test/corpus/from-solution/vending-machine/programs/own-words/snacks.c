#include <stdio.h>

struct snack {
    char label[12];
    int cents;
    int qty;
};

int purchases = 0;
int earned = 0;

void sell(struct snack *s)
{
    int owed = s->cents;
    int money;
    if (s->qty < 1) {
        printf("We are all out of %s, pick something else!\n", s->label);
        return;
    }
    while (owed > 0) {
        printf("You still owe %dc. Drop in some money >> ", owed);
        if (scanf("%d", &money) != 1) return;
        switch (money) {
        case 5: case 10: case 25: case 100:
            owed -= money;
            break;
        default:
            printf("Clink! The machine does not accept that one.\n");
        }
    }
    printf("*thunk* Enjoy the %s!\n", s->label);
    s->qty--;
    purchases++;
    earned += s->cents;
    if (owed == 0) {
        printf("You paid exactly, so nothing comes back.\n");
    } else {
        int extra = -owed;
        printf("You get %dc back:\n", extra);
        printf("   %d quarter(s)\n", extra / 25);
        extra %= 25;
        printf("   %d dime(s)\n", extra / 10);
        extra %= 10;
        printf("   %d nickel(s)\n", extra / 5);
    }
}

int main(void)
{
    struct snack shelf[3] = {{"Chips", 85, 2}, {"Candy", 60, 3}, {"Soda", 125, 1}};
    int button, k;
    printf("#######################\n#    SNACK-O-MATIC    #\n#######################\n");
    while (1) {
        printf("\nHere is what we have today:\n");
        for (k = 0; k < 3; k++)
            printf("  [%d] %-6s %4dc   in stock: %d\n", k + 1, shelf[k].label, shelf[k].cents, shelf[k].qty);
        printf("  [0] Walk away\n");
        printf("Press a button >> ");
        if (scanf("%d", &button) != 1 || button == 0) break;
        if (button >= 1 && button <= 3)
            sell(&shelf[button - 1]);
        else
            printf("That button does not exist.\n");
    }
    printf("\nYou bought %d snack(s) and spent %dc.\n", purchases, earned);
    printf("Have a tasty day!\n");
    return 0;
}
