#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define WORD_COUNT 5
#define TRIES 3

static const char *WORDS[WORD_COUNT] = {"planet", "garden", "bridge", "monkey", "castle"};

static void shuffle(char *s) {
    for (int i = (int)strlen(s) - 1; i > 0; i--) {
        int j = rand() % (i + 1);
        char t = s[i];
        s[i] = s[j];
        s[j] = t;
    }
}

static void read_lower(const char *prompt, char *s) {
    printf("%s", prompt);
    if (scanf("%31s", s) != 1) exit(1);
    for (; *s; s++) *s = (char)tolower((unsigned char)*s);
}

/* Plays one round and returns the points won. */
static int play_round(void) {
    const char *word = WORDS[rand() % WORD_COUNT];
    char mixed[32], guess[32];
    strcpy(mixed, word);
    shuffle(mixed);
    printf("Scrambled word: %s\n", mixed);
    for (int left = TRIES; left > 0; left--) {
        read_lower("Your guess: ", guess);
        if (strcmp(guess, word) == 0) {
            printf("Correct! Points won: %d\n", left);
            return left;
        }
        if (left > 1) printf("Wrong. Tries left: %d\n", left - 1);
    }
    printf("Out of tries. The word was %s.\n", word);
    return 0;
}

int main(void) {
    int total = 0, rounds = 0;
    char again[32];
    srand((unsigned)time(NULL));
    printf("Welcome to Word Scramble!\n");
    do {
        total += play_round();
        rounds++;
        read_lower("Play again (y/n)? ", again);
    } while (strcmp(again, "y") == 0);
    printf("Total points: %d\n", total);
    printf("Rounds played: %d\n", rounds);
    printf("Thanks for playing!\n");
    return 0;
}
