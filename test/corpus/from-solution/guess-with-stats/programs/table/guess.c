#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int games = 0, total = 0, best = 0;
    char c;
    srand(time(NULL));
    do {
        int s = rand() % 100 + 1, g, n = 1;
        printf("Enter your first guess (1-100): ");
        scanf("%d", &g);
        while (g != s) {
            if (g > s) printf("Too high. Try again: ");
            else printf("Too low. Try again: ");
            scanf("%d", &g);
            n++;
        }
        printf("You won in %d guesses!\n\nPlay again? (Y/N) ", n);
        games++;
        total += n;
        if (games == 1 || n < best) best = n;
        scanf(" %c", &c);
    } while (c == 'y' || c == 'Y');
    printf("\nGames\tGuesses\tAverage\tBest\n");
    printf("-----------------------------\n");
    printf("%d\t%d\t%f\t%d\n", games, total, (float) total / games, best);
    return 0;
}
