#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const char *SUITS[] = {"Spades", "Hearts", "Diamonds", "Clubs"};
static const char *RANKS[] = {"Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"};

int main(void) {
    int trials, total = 0;
    srand(time(NULL));
    for (;;) {
        printf("How many trials (1-5)? ");
        if (scanf("%d", &trials) != 1) return 1;
        if (trials >= 1 && trials <= 5) break;
        printf("That is out of range.\n");
    }
    for (int t = 0; t < trials; t++) {
        int seen[4] = {0}, found = 0, picks = 0;
        while (found < 4) {
            int card = rand() % 52;
            picks++;
            if (!seen[card / 13]) {
                seen[card / 13] = 1;
                found++;
                printf("%s of %s\n", RANKS[card % 13], SUITS[card / 13]);
            }
        }
        printf("Number of picks: %d\n", picks);
        total += picks;
    }
    printf("Average picks: %.2f\n", (double)total / trials);
    return 0;
}
