#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int flip(void)
{
    int side = rand() % 2;
    if (side == 1) printf("Heads\n");
    else printf("Tails\n");
    return side;
}

int main(void)
{
    int choice = 0, heads = 0, total = 0, n, h, i;
    srand(time(NULL));
    while (choice != 4) {
        printf("1) Toss once  2) Toss several times  3) Show totals  4) Quit\n");
        printf("Your choice: ");
        scanf("%d", &choice);
        switch (choice) {
        case 1:
            heads += flip();
            total++;
            break;
        case 2:
            printf("How many tosses? ");
            scanf("%d", &n);
            if (n < 1) {
                printf("You need at least 1 toss.\n");
                break;
            }
            h = 0;
            for (i = 1; i <= n; i++)
                h += flip();
            printf("This batch: %d heads, %d tails\n", h, n - h);
            heads += h;
            total += n;
            break;
        case 3:
        case 4:
            printf("Total heads: %d\nTotal tails: %d\nTotal tosses: %d\n", heads, total - heads, total);
            break;
        default:
            printf("That is not on the menu.\n");
        }
    }
    printf("Goodbye!\n");
    return 0;
}
