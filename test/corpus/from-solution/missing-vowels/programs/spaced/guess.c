#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main() {
    char list[6][10] = {"banana", "pencil", "guitar", "window", "orange", "rocket"}, g[50];
    int score = 0, solved = 0;
    srand(time(NULL));
    for (int r = 0; r < 3; r++) {
        char *w = list[rand() % 6];
        int t;
        for (int i = 0; w[i]; i++) printf("%c ", strchr("aeiou", w[i]) ? '_' : w[i]);
        printf("\n");
        for (t = 0; t < 2; t++) {
            printf("guess: ");
            scanf("%49s", g);
            for (int i = 0; g[i]; i++) g[i] = tolower(g[i]);
            if (strcmp(g, w) == 0) break;
            printf("wrong\n");
        }
        if (t < 2) { printf("right\n"); solved++; score += t == 0 ? 3 : 1; }
        else printf("word: %s\n", w);
        printf("score %d\n", score);
    }
    printf("final score %d, solved %d\n", score, solved);
    return 0;
}
