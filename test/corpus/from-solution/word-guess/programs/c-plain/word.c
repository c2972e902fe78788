#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main(void) {
    char *w[] = {"tiger", "mango", "piano", "turtle", "banana", "trumpet"}, *c[] = {"animal", "fruit", "instrument"};
    char g[64], y;
    int won = 0, n = 0;
    srand(time(NULL));
    do {
        int k = rand() % 6, len = strlen(w[k]), t;
        printf("letters: %d\n", len);
        for (t = 1; t <= 4; t++) {
            printf("guess: "); scanf("%63s", g);
            for (char *p = g; *p; p++) *p = tolower(*p);
            if (!strcmp(g, w[k])) { printf("WIN in %d\n", t); won++; break; }
            if (t == 1) printf("wrong (3 left) category=%s\n", c[k % 3]);
            else if (t == 2) printf("wrong (2 left) first=%c\n", w[k][0]);
            else if (t == 3) printf("wrong (1 left) last=%c\n", w[k][len - 1]);
            else printf("LOST, word=%s\n", w[k]);
        }
        n++;
        printf("again y/n: "); scanf(" %c", &y);
    } while (y == 'y');
    printf("%d won, %d played\n", won, n);
    return 0;
}
