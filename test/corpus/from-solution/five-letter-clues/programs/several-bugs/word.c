#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main()
{
    char *words[] = {"crane", "plant", "shore", "brick", "mound", "least"};
    char guess[40];
    int tries = 0;
    srand(time(NULL));
    char *secret = words[rand() % 6];
    printf("Word guessing game, you get 4 guesses\n");
    while (tries <= 4) {
        printf("Your guess: ");
        scanf("%39s", guess);
        if (strlen(guess) < 5) {
            printf("Use five letters\n");
            continue;
        }
        if (strcmp(guess, secret) == 0) {
            printf("You won! It took %d guesses\n", tries);
            return 0;
        }
        printf("Clue: ");
        for (int i = 0; i < 5; i++) {
            if (guess[i] == secret[i]) printf("G ");
            else if (strchr(secret, guess[i]) != NULL) printf("Y ");
            else printf("- ");
        }
        printf("\n");
        tries++;
    }
    printf("You lost. The word was %s\n", secret);
    return 0;
}
