#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define TRIES 6

int main(void)
{
    char player[64];
    int guess = 0, attempt = 0;
    srand((unsigned) time(0));
    printf("=====================\n   GUESSING GAME\n=====================\n");
    printf("What should I call you? ");
    fgets(player, sizeof player, stdin);
    player[strcspn(player, "\n")] = '\0';
    printf("Good luck, %s!\n\n", player);
    int secret = 1 + (int) (20.0 * rand() / (RAND_MAX + 1.0));
    while (attempt < TRIES && guess != secret) {
        attempt++;
        printf("Attempt %d of %d - enter a number from 1 to 20: ", attempt, TRIES);
        scanf("%d", &guess);
        if (guess < secret)
            printf("  My number is higher than that.\n");
        else if (guess > secret)
            printf("  My number is lower than that.\n");
    }
    if (guess == secret)
        printf("\nYOU WIN, %s! Number of attempts: %d\n", player, attempt);
    else
        printf("\nBetter luck next time, %s. I had %d.\n", player, secret);
    return 0;
}
