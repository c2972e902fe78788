#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main() {
    char *words[] = {"apple", "banana", "letter", "planet", "stone", "train"};
    srand(time(NULL));
    char *w = words[rand() % 6], out[10] = {0}, c;
    int n = strlen(w), right = 0, lives = 6;
    for (int i = 0; i < n; i++) out[i] = '_';
    while (right < n && lives > 0) {
        printf("%s\nLives = %d\nInput a letter: ", out, lives);
        scanf(" %c", &c);
        int ok = 0;
        for (int i = 0; i < n; i++)
            if (w[i] == c) { out[i] = c; right++; ok = 1; }
        if (ok) printf("Correct letter\n");
        else { printf("Wrong letter\n"); lives--; }
    }
    if (lives) printf("You won, the word is %s\n", w);
    else printf("You lost\n");
    return 0;
}
