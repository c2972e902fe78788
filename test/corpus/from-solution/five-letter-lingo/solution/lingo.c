#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define WORD_COUNT 8
#define LENGTH 5
#define MAX_GUESSES 5

static const char *WORDS[WORD_COUNT] = {"crane", "plant", "house", "brick", "storm", "lemon", "tiger", "cloud"};

static void print_clue(const char *secret, const char *guess)
{
    printf("Clue: ");
    for (int i = 0; i < LENGTH; i++) {
        if (guess[i] == secret[i]) putchar('G');
        else if (strchr(secret, guess[i])) putchar('Y');
        else putchar('-');
    }
    putchar('\n');
}

int main(void)
{
    srand(time(NULL));
    const char *secret = WORDS[rand() % WORD_COUNT];
    char guess[64];
    int used = 0;

    printf("Welcome to Lingo! Find my five-letter word.\n");
    while (used < MAX_GUESSES) {
        printf("Enter your guess: ");
        if (scanf("%63s", guess) != 1) return 1;
        if (strlen(guess) != LENGTH) {
            printf("A guess must have five letters.\n");
            continue;
        }
        used++;
        if (strcmp(guess, secret) == 0) {
            printf("You win! Guesses used: %d\n", used);
            return 0;
        }
        print_clue(secret, guess);
    }
    printf("You lose. The word was %s.\n", secret);
    return 0;
}
