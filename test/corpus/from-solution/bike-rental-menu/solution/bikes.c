#include <stdio.h>

int main(void) {
    int in_shop = 6, till = 0, choice, n;
    do {
        printf("1) Rent 2) Return 3) Status 4) Quit\nChoice: ");
        if (scanf("%d", &choice) != 1) return 1;
        if (choice == 1) {
            printf("How many bikes? ");
            scanf("%d", &n);
            if (n < 1) puts("Invalid number.");
            else if (n > in_shop) puts("Not enough bikes.");
            else {
                in_shop -= n;
                printf("Rented %d. Bikes left: %d\n", n, in_shop);
            }
        } else if (choice == 2) {
            if (in_shop == 6) { puts("No bikes are out."); continue; }
            printf("Hours used? ");
            scanf("%d", &n);
            int charge = 5 + 3 * (n - 1);
            if (charge > 20) charge = 20;
            till += charge;
            in_shop++;
            printf("Charge: $%d\n", charge);
        } else if (choice == 3) printf("In shop: %d, out: %d, till: $%d\n", in_shop, 6 - in_shop, till);
        else if (choice != 4) puts("Invalid choice.");
    } while (choice != 4);
    printf("Closing with $%d\n", till);
    return 0;
}
