#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(void) {
    char code[5] = "", guess[40];
    int n = 0, used = 0;
    srand(time(NULL));
    while (n < 4) {
        char d = '1' + rand() % 6;
        if (strchr(code, d) == NULL) code[n++] = d;
    }
    printf("Cows and Bulls\n");
    while (used <= 8) {
        int bulls = 0, cows = 0, ok;
        printf("Enter your guess: ");
        if (scanf("%39s", guess) != 1) return 0;
        ok = strlen(guess) == 4;
        for (int i = 0; guess[i]; i++)
            if (strchr(guess + i + 1, guess[i])) ok = 0;
        if (!ok) {
            printf("Invalid guess. Use 4 different digits.\n");
            continue;
        }
        used++;
        for (int i = 0; i < 4; i++) {
            if (guess[i] == code[i]) bulls++;
            else if (strchr(code, guess[i])) cows++;
        }
        if (bulls == 4) {
            printf("You win! Guesses used: %d\n", used);
            return 0;
        }
        printf("Bulls: %d, Cows: %d\n", bulls, cows);
    }
    printf("You lose. The code was %s.\n", code);
    return 0;
}
