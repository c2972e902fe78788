#include <stdio.h>

void printChart(int t[4][6])
{
    int i, j;
    for (i = 0; i < 4; i++) {
        printf("Row %d  ", i + 1);
        for (j = 0; j < 6; j++) {
            if (t[i][j] == 0) printf("*");
            else printf("#");
        }
        printf("\n");
    }
}

int main()
{
    int t[4][6] = {0};
    int opt, r, s, cost, sold = 0, total = 0;
    do {
        printf("1-Chart 2-Buy 3-Report 4-Quit\nOption: ");
        scanf("%d", &opt);
        if (opt == 1) printChart(t);
        if (opt == 2) {
            printf("Enter row: "); scanf("%d", &r);
            printf("Enter seat: "); scanf("%d", &s);
            if (r < 1 || r > 4 || s < 1 || s > 6) printf("Seat doesn't exist\n");
            else if (t[r-1][s-1] == 1) printf("Seat already sold\n");
            else {
                t[r-1][s-1] = 1;
                cost = r <= 2 ? 15 : 10;
                total += cost;
                sold++;
                printf("Cost: $%d\n", cost);
                printChart(t);
            }
        }
        if (opt == 3) printf("Sold: %d  Free: %d  Total: $%d\n", sold, 24 - sold, total);
        if (opt < 1 || opt > 4) printf("Invalid option\n");
    } while (opt != 4);
    return 0;
}
