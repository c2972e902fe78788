#include <stdio.h>
#define ROWS 3
#define COLS 4
int main() {
    char g[ROWS][COLS + 1] = {"OOOO", "OOOO", "OOOO"};
    int p[] = {12, 10, 8}, c = 0, r, s, sum = 0;
    puts("Little Theatre");
    while (c != 5) {
        printf("1) Show seats  2) Book  3) Cancel  4) Total sales  5) Quit\nChoice: ");
        scanf("%d", &c);
        if (c == 1) {
            for (r = 0; r < ROWS; r++) printf("Row %d: %c %c %c %c\n", r + 1, g[r][0], g[r][1], g[r][2], g[r][3]);
        } else if (c == 2 || c == 3) {
            printf("Row: "); scanf("%d", &r);
            printf("Seat: "); scanf("%d", &s);
            if (r < 1 || r > ROWS || s < 1 || s >= COLS) { puts("There is no such seat."); continue; }
            r--; s--;
            if (c == 2 && g[r][s] == 'X') puts("That seat is taken.");
            else if (c == 3 && g[r][s] == 'O') puts("That seat is not booked.");
            else if (c == 2) { g[r][s] = 'X'; sum += p[r]; printf("Booked. The price is $%d.\n", p[r]); }
            else { g[r][s] = 'O'; sum -= p[r]; printf("Cancelled. Your refund is $%d.\n", p[r]); }
        } else if (c == 4) printf("Total sales: $%d\n", sum);
        else if (c == 5) puts("Goodbye!");
        else puts("Invalid choice.");
    }
    return 0;
}
