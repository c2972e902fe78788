#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(void)
{
    char list[6][6] = {"apple", "bread", "chair", "plant", "stone", "tiger"};
    char guess[64], *secret;
    int used = 0, won = 0, i;
    srand(time(NULL));
    secret = list[rand() % 6];
    printf("Welcome to Five Letters!\n");
    while (used < 6 && !won) {
        printf("Enter guess %d: ", used + 1);
        if (scanf("%63s", guess) != 1) return 1;
        if (strlen(guess) != 5) {
            printf("Invalid guess.\n");
            continue;
        }
        used++;
        printf("Hint:");
        for (i = 0; i < 5; i++) {
            guess[i] = tolower(guess[i]);
            if (guess[i] == secret[i]) printf(" G");
            else if (strchr(secret, guess[i]) != NULL) printf(" Y");
            else printf(" X");
        }
        printf("\n");
        if (strcmp(guess, secret) == 0) won = 1;
    }
    if (won) printf("You win! Guesses used: %d\n", used);
    else printf("You lose. The word was %s.\n", secret);
    return 0;
}
