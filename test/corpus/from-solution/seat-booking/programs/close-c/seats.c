#include <stdio.h>
int main() {
    int t[4][5] = {0}, c, r, s, total = 0;
    printf("Little Theater\n");
    do {
        printf("\n1) Show seats\n2) Book\n3) Cancel\n4) Total sales\n5) Quit\nChoice: ");
        scanf("%d", &c);
        if (c == 2 || c == 3) {
            printf("Row: "); scanf("%d", &r);
            printf("Seat: "); scanf("%d", &s);
            if (r < 1 || r > 3 || s < 1 || s > 4) { printf("There is no such seat.\n"); continue; }
        }
        switch (c) {
        case 1:
            for (r = 1; r <= 3; r++) {
                printf("Row %d: ", r);
                for (s = 1; s <= 4; s++) printf("%c ", t[r][s] ? 'X' : 'O');
                printf("\n");
            }
            break;
        case 2:
            if (t[r][s]) printf("That seat is taken.\n");
            else { t[r][s] = 14 - 2 * r; total += t[r][s]; printf("Booked. The price is $%d\n", t[r][s]); }
            break;
        case 3:
            if (!t[r][s]) printf("That seat is not booked.\n");
            else { printf("Canceled. Your refund is $%d\n", t[r][s]); total -= t[r][s]; t[r][s] = 0; }
            break;
        case 4: printf("Total sales: $%d\n", total); break;
        case 5: printf("Goodbye!\n"); break;
        default: printf("Invalid choice.\n");
        }
    } while (c != 5);
    return 0;
}
