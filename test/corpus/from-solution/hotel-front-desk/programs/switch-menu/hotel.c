#include <stdio.h>
char who[5][40];
int days[5];
int room(void) {
    int r;
    printf("Room: "); scanf("%d", &r);
    if (r >= 1 && r <= 5) return r - 1;
    puts("No such room.");
    return -1;
}
int main(void) {
    int c, r, bill, sum = 0;
    do {
        printf("1) Check in\n2) Check out\n3) List rooms\n4) Quit\nChoice: ");
        scanf("%d", &c);
        switch (c) {
        case 1:
            if ((r = room()) < 0) break;
            if (days[r]) { puts("That room is occupied."); break; }
            printf("Guest name: "); scanf("%39s", who[r]);
            printf("Nights: "); scanf("%d", &days[r]);
            puts("Guest checked in.");
            break;
        case 2:
            if ((r = room()) < 0) break;
            if (!days[r]) { puts("That room is empty."); break; }
            bill = (days[r] > 6 ? days[r] - 1 : days[r]) * (r < 3 ? 80 : 120);
            printf("%s owes $%d.\n", who[r], bill);
            sum += bill;
            days[r] = 0;
            break;
        case 3:
            for (r = 0; r < 5; r++) printf("Room %d: %s\n", r + 1, days[r] ? who[r] : "vacant");
            break;
        case 4: printf("Total income: $%d\n", sum); break;
        default: puts("Invalid choice.");
        }
    } while (c != 4);
}
