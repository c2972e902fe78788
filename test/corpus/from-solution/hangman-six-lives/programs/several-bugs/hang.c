#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main() {
    const char *list[6] = {"apple", "letter", "street", "pasta", "teapot", "parrot"};
    srand(time(0));
    const char *word = list[rand() % 6];
    int len = strlen(word), open[8] = {0}, used[256] = {0};
    int lives = 6, got = 0, i;
    char g;
    printf("HANGMAN GAME\n\n");
    while (lives > 0 && got < len) {
        for (i = 0; i < len; i++) printf("%c ", open[i] ? word[i] : '_');
        printf("\nLives = %d\nGuess: ", lives);
        if (scanf(" %c", &g) != 1) return 1;
        if (used[(unsigned char)g]) {
            printf("You already said that\n");
        } else {
            int before = got;
            used[(unsigned char)g] = 1;
            for (i = 0; i < len; i++)
                if (word[i] == g) { open[i] = 1; got++; }
            if (got > before) printf("Found it\n");
            else { printf("Not in the word\n"); lives--; }
        }
    }
    if (got == len) printf("You win, the word was %s\n", word);
    else printf("You lose\n");
    return 0;
}
