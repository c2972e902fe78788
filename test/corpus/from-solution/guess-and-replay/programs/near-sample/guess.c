#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int num, guess, tries, games = 0, best = 0;
    char again = 'y';
    srand(time(NULL));
    printf("Welcome to guess the number!\n");
    while (again == 'y') {
        num = rand() % 100 + 1;
        tries = 0;
        printf("I'm thinking of a number from 1 to 100.\n");
        do {
            printf("Enter your guess: ");
            scanf("%d", &guess);
            tries++;
            if (guess != num) {
                if (guess > num) printf("Too high!\n");
                else printf("Too low!\n");
                if (abs(guess - num) <= 5) printf("You are close!\n");
            }
        } while (guess != num);
        printf("Correct! Number of guesses: %d\n", tries);
        games++;
        if (best == 0 || tries < best) best = tries;
        printf("Play again? (y/n): ");
        scanf(" %c", &again);
    }
    printf("\nGames played: %d\nBest score: %d\n", games, best);
    printf("Thanks for playing.\n");
    return 0;
}
