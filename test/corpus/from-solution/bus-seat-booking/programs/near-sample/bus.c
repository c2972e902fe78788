#include <stdio.h>

int main(void)
{
    int seats[6] = {0};
    int choice, n, i, count = 0;

    printf("Shuttle Bus Booking\n");
    do {
        printf("\n1. Book a seat\n2. Cancel a booking\n3. Show free seats\n4. Show sales\n5. Quit\n");
        printf("Your choice: ");
        scanf("%d", &choice);
        switch (choice) {
        case 1:
            printf("Seat to book: ");
            scanf("%d", &n);
            if (n < 1 || n > 6) printf("There is no such seat.\n");
            else if (seats[n-1]) printf("Sorry, seat %d is already taken.\n", n);
            else { seats[n-1] = 1; count++; printf("Seat %d is now booked.\n", n); }
            break;
        case 2:
            printf("Seat to cancel: ");
            scanf("%d", &n);
            if (n < 1 || n > 6) printf("There is no such seat.\n");
            else if (!seats[n-1]) printf("Seat %d is not booked.\n", n);
            else { seats[n-1] = 0; count--; printf("Seat %d is free again.\n", n); }
            break;
        case 3:
            if (count == 6) { printf("Bus is full.\n"); break; }
            printf("Free seats: ");
            for (i = 0; i < 6; i++)
                if (!seats[i]) printf("%d ", i + 1);
            printf("\n");
            break;
        case 4:
            printf("Seats booked: %d\nSales: $%.2f\n", count, count * 12.5);
            break;
        case 5:
            printf("Goodbye.\n");
            break;
        default:
            printf("Invalid choice!\n");
        }
    } while (choice != 5);
    return 0;
}
