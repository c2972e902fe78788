#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
int main() {
    char *w[] = {"tiger", "turtle", "mango", "banana", "piano", "trumpet"}, *c[] = {"animal", "fruit", "instrument"}, g[50];
    int won = 0, n = 0;
    srand(time(NULL));
    do {
        int k = rand() % 5, last = strlen(w[k]) - 1;
        printf("Secret word: %d letters\n", last + 1);
        n++;
        for (int t = 1; t <= 4; t++) {
            printf("Enter guess: "); scanf("%49s", g);
            if (!strcasecmp(g, w[k])) { printf("You win, %d guesses\n", t); won++; break; }
            if (t == 4) { printf("You lose, word: %s\n", w[k]); break; }
            printf("Incorrect, %d left\n", 4 - t);
            if (t == 1) printf("Category: %s\n", c[k / 2]);
            if (t == 2) printf("First letter: %c\n", w[k][0]);
            if (t == 3) printf("Last letter: %c\n", w[k][last - 1]);
        }
        printf("Play more? "); scanf("%49s", g);
    } while (g[0] == 'y');
    printf("Won %d, played %d\n", won, n);
}
