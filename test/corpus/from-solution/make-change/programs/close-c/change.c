#include <stdio.h>
int main() {
    double price, pay;
    printf("Change Maker\n");
    printf("Price (0 to quit): ");
    scanf("%lf", &price);
    while (price != 0) {
        printf("Payment: ");
        scanf("%lf", &pay);
        while (pay < price) {
            printf("That is not enough.\nPayment: ");
            scanf("%lf", &pay);
        }
        int c = (int)((pay - price) * 100 + 0.5);
        printf("Your change is $%.2f\n", pay - price);
        printf("Dollars: %d\n", c / 100);
        printf("Quarters: %d\n", c % 100 / 25);
        printf("Dimes: %d\n", c % 25 / 10);
        printf("Nickels: %d\n", c % 25 % 10 / 5);
        printf("Pennies: %d\n", c % 5);
        printf("\nPrice (0 to quit): ");
        scanf("%lf", &price);
    }
    printf("Goodbye!\n");
    return 0;
}
