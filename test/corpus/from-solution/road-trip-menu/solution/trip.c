#include <stdio.h>

int main(void) {
    int tenths = 150, km = 0, bought = 0, choice, n;
    for (;;) {
        printf("1. Drive\n2. Refuel\n3. Dashboard\n4. Quit\nChoice: ");
        if (scanf("%d", &choice) != 1) return 1;
        if (choice == 1) {
            printf("Distance in km: ");
            if (scanf("%d", &n) != 1) return 1;
            if (n > tenths) puts("Not enough fuel.");
            else { tenths -= n; km += n; printf("Fuel left: %.1f litres\n", tenths / 10.0); }
        } else if (choice == 2) {
            printf("Litres to add: ");
            if (scanf("%d", &n) != 1) return 1;
            if (tenths + n * 10 > 400) puts("That will not fit.");
            else { tenths += n * 10; bought += n; printf("Cost: $%.2f\n", n * 1.5); }
        } else if (choice == 3) {
            printf("Odometer: %d km\nFuel: %.1f litres\n", km, tenths / 10.0);
        } else if (choice == 4) break;
        else puts("Invalid choice.");
    }
    printf("Total distance: %d km\nTotal spent: $%.2f\n", km, bought * 1.5);
    return 0;
}
