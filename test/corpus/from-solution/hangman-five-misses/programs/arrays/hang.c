#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main() {
    char list[5][8] = {"tree", "state", "rose", "test", "store"}, mask[8] = "", c;
    int seen[256] = {0}, chances = 5, i, k, hit;
    srand(time(NULL));
    k = rand() % 5;
    for (i = 0; list[k][i]; i++) mask[i] = '*';
    while (chances > 0 && strcmp(mask, list[k]) != 0) {
        printf("Enter a letter for %s > ", mask);
        scanf(" %c", &c);
        if (seen[(int)c]) { printf("repeat letter\n"); continue; }
        seen[(int)c] = 1;
        hit = 0;
        for (i = 0; list[k][i]; i++)
            if (list[k][i] == c) { mask[i] = c; hit = 1; }
        if (hit) printf("hit\n");
        else { chances--; printf("miss, %d left\n", chances); }
    }
    if (chances) printf("you win, word: %s\n", list[k]);
    else printf("you lose, word: %s\n", list[k]);
    return 0;
}
