#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main() {
    char list[5][8] = {"cat", "goat", "toad", "otter", "rat"}, c;
    int got[8] = {0}, lives = 5, i;
    srand(time(NULL));
    char *w = list[rand() % 5];
    int len = strlen(w), left = len;
    printf("HANGMAN - animals\n");
    while (lives > 0 && left > 0) {
        for (i = 0; i < len; i++) printf("%c ", got[i] ? w[i] : '_');
        printf("\nletter: ");
        scanf(" %c", &c);
        for (i = 0; i < len; i++)
            if (w[i] == c && !got[i]) { got[i] = 1; left--; }
        if (strchr(w, c)) printf("good guess\n");
        else printf("bad guess, %d lives left\n", --lives);
    }
    if (left == 0) printf("you won, it is %s\n", w);
    else printf("you died, it was %s\n", w);
    return 0;
}
