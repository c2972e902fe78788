#include <stdio.h>

int main(void) {
    double balance = 5, spent = 0;
    int rides = 0, choice, n;
    puts("City Transit");
    for (;;) {
        printf("1. Top up\n2. Ride\n3. Balance\n4. Quit\nYour choice: ");
        if (scanf("%d", &choice) != 1 || choice == 4) break;
        if (choice == 1) {
            printf("Dollars to add: ");
            scanf("%d", &n);
            if (n < 1 || n > 20) puts("Invalid amount.");
            else printf("New balance: $%.2f\n", balance += n);
        } else if (choice == 2) {
            printf("Number of zones: ");
            scanf("%d", &n);
            double fare = 1.5 + 0.75 * n;
            if (fare > balance) puts("Ride refused: not enough money.");
            else {
                balance -= fare;
                spent += fare;
                rides++;
                printf("Fare: $%.2f\nNew balance: $%.2f\n", fare, balance);
            }
        } else if (choice == 3) printf("Balance: $%.2f\n", balance);
        else puts("Invalid choice.");
    }
    printf("Rides taken: %d\nTotal spent: $%.2f\n", rides, spent);
    return 0;
}
