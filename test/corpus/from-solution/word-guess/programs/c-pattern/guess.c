#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
struct { char w[9], c[12]; } L[] = {{"tiger", "animal"}, {"turtle", "animal"}, {"mango", "fruit"}, {"banana", "fruit"}, {"piano", "instrument"}, {"trumpet", "instrument"}};
int game() {
    int k = rand() % 6, n = strlen(L[k].w);
    char pat[9] = "", g[50];
    memset(pat, '*', n);
    printf("\nThe hidden word is %d characters long.\n", n);
    for (int left = 3; left >= 0; left--) {
        printf("%s  Type your guess: ", pat);
        scanf("%49s", g);
        if (strcasecmp(g, L[k].w) == 0) { printf("Congrats, you won with %d guesses!\n", 4 - left); return 1; }
        printf("Thats not the word. %d chances left.\n", left);
        if (left == 3) printf("Clue: think of %ss\n", L[k].c);
        if (left == 2) printf("Clue: first letter %c\n", pat[0] = L[k].w[0]);
        if (left == 1) printf("Clue: last letter %c\n", pat[n - 1] = L[k].w[n - 1]);
    }
    printf("You lost! The hidden word: %s\n", L[k].w);
    return 0;
}
int main() {
    int w = 0, p = 0;
    char a[9];
    srand(time(0));
    do {
        w += game(); p++;
        printf("Wins so far: %d\nContinue playing? (y/n) ", w);
        scanf("%8s", a);
    } while (*a == 'y');
    printf("You played %d game(s) and won %d.\n", p, w);
}
