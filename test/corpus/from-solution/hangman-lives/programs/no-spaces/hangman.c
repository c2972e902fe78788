#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(void) {
    char *list[] = {"apple", "banana", "letter", "planet", "stone", "train"};
    char mask[10] = "", c;
    int seen[128] = {0}, lives = 6;
    srand(time(NULL));
    char *w = list[rand() % 6];
    memset(mask, '_', strlen(w));
    while (lives && strcmp(mask, w)) {
        printf("Word: %s\nLives left: %d\nGuess a letter: ", mask, lives);
        scanf(" %c", &c);
        if (seen[(int)c]++) printf("You already tried that letter.\n");
        else if (strchr(w, c)) {
            printf("Good guess.\n");
            for (int i = 0; w[i]; i++) if (w[i] == c) mask[i] = c;
        } else {
            printf("Not in the word.\n");
            lives--;
        }
    }
    printf(lives ? "You win!\n" : "You lose.\n");
    printf("The word was %s\n", w);
    return 0;
}
