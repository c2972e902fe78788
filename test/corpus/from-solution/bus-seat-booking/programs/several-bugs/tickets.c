#include <stdio.h>

int main() {
    int seat[7] = {0};
    int price = 12.50;
    int op, k, booked = 0;
    while (1) {
        puts("*** TICKETS ***");
        puts("1.Book 2.Cancel 3.Free seats 4.Sales 5.Quit");
        printf("Option? ");
        scanf("%d", &op);
        if (op == 5) break;
        if (op == 1) {
            printf("Seat? ");
            scanf("%d", &k);
            if (k < 0 || k > 6) puts("Invalid seat");
            else {
                seat[k] = 1;
                booked++;
                printf("Seat %d booked\n", k);
            }
        } else if (op == 2) {
            printf("Seat? ");
            scanf("%d", &k);
            if (k < 0 || k > 6) puts("Invalid seat");
            else if (seat[k] == 0) puts("Not booked");
            else {
                seat[k] = 0;
                booked--;
                printf("Seat %d cancelled\n", k);
            }
        } else if (op == 3) {
            int any = 0;
            for (k = 1; k <= 6; k++)
                if (!seat[k]) { printf("%d ", k); any = 1; }
            puts(any ? "are free" : "Bus is full");
        } else if (op == 4) {
            printf("Booked %d, sales $%.2f\n", booked, (double)booked * price);
        } else puts("Invalid option");
    }
    return 0;
}
