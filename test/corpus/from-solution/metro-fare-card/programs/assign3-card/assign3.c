#include <stdio.h>

int main() {
    double balance = 5.00, total = 0, fare = 0;
    int option, dollars, zones, rides = 0;

    do {
        printf("\n(1) Add money\n(2) Take ride\n(3) Summary\n(4) Quit\n");
        printf("Pick one: ");
        scanf("%d", &option);

        if (option == 1) {
            printf("Add how much: ");
            scanf("%d", &dollars);
            if (balance + dollars > 50) {
                printf("Can not add that.\n");
            } else {
                balance = balance + dollars;
                printf("Card now has $%.2lf\n", balance);
            }
        } else if (option == 2) {
            printf("Zones to travel: ");
            scanf("%d", &zones);
            if (zones < 1 || zones > 3) {
                printf("Zone doesnt exist.\n");
            } else {
                if (zones == 1) fare = 2.25;
                if (zones == 2) fare = 3.50;
                if (zones == 3) fare = 4.75;
                if (rides % 4 == 3) {
                    rides++;
                    printf("Free ride. Card now has $%.2lf\n", balance);
                } else if (fare > balance) {
                    printf("Not enough on card.\n");
                } else {
                    rides++;
                    balance = balance - fare;
                    total = fare;
                    printf("Charged $%.2lf. Card now has $%.2lf\n", fare, balance);
                }
            }
        } else if (option == 3) {
            printf("Balance $%.2lf | Rides %d | Paid $%.2lf\n", balance, rides, total);
        } else if (option == 4) {
            printf("Goodbye, card has $%.2lf\n", balance);
        } else {
            printf("Try again.\n");
        }
    } while (option != 4);
    return 0;
}
