#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    srand(time(NULL));
    int s = rand() % 100 + 1, games = 0, total = 0, best = 9999, g;
    char c = 'y';
    while (c == 'y') {
        int n = 0;
        printf("Guess the number: ");
        scanf("%d", &g);
        while (g != s) {
            n++;
            puts(g < s ? "Higher please" : "Lower please");
            printf("Guess the number: ");
            scanf("%d", &g);
        }
        printf("Well done, %d guesses\n", n);
        games++;
        total += n;
        if (n < best) best = n;
        printf("Continue? ");
        scanf(" %c", &c);
    }
    printf("Games %d\nGuesses %d\nAverage %.2f\nBest %d\n", games, total, 1.0 * total / games, best);
}
