/* Mastermind: break a code of four digits in eight guesses. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define LENGTH 4
#define SYMBOLS 6
#define TRIES 8

static void score(const char *secret, const char *guess, int *exact, int *misplaced)
{
    int in_secret[SYMBOLS] = {0}, in_guess[SYMBOLS] = {0};
    *exact = *misplaced = 0;
    for (int i = 0; i < LENGTH; i++) {
        if (secret[i] == guess[i]) {
            ++*exact;
        } else {
            in_secret[secret[i] - '1']++;
            in_guess[guess[i] - '1']++;
        }
    }
    for (int s = 0; s < SYMBOLS; s++)
        *misplaced += in_secret[s] < in_guess[s] ? in_secret[s] : in_guess[s];
}

int main(void)
{
    char secret[LENGTH + 1] = "", guess[64];
    srand((unsigned)time(NULL));
    for (int i = 0; i < LENGTH; i++)
        secret[i] = '1' + rand() % SYMBOLS;

    printf("Welcome to Mastermind!\n");
    printf("I picked 4 digits from 1 to 6. You have 8 tries.\n");
    int turn = 1;
    while (turn <= TRIES) {
        printf("Enter guess %d: ", turn);
        if (scanf("%63s", guess) != 1)
            return 1;
        if (strlen(guess) != LENGTH || strspn(guess, "123456") != LENGTH) {
            printf("Invalid guess. Type 4 digits from 1 to 6.\n");
            continue;
        }
        int exact, misplaced;
        score(secret, guess, &exact, &misplaced);
        printf("Exact: %d, Misplaced: %d\n", exact, misplaced);
        if (exact == LENGTH) {
            printf("You cracked the code! Guesses used: %d\n", turn);
            return 0;
        }
        turn++;
    }
    printf("You lose. The code was %s.\n", secret);
    return 0;
}
