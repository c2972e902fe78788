#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int readGuess(void) {
    int n;
    for (;;) {
        printf("Take a guess (100-999): ");
        if (scanf("%d", &n) != 1) exit(1);
        if (n < 100) printf("Not enough digits.\n");
        else if (n > 999) printf("Too many digits.\n");
        else return n;
    }
}

int main() {
    char secret[4] = "", g[16];
    int len = 0;
    srand(time(0));
    while (len < 3) {
        char d = '0' + rand() % 10;
        if (!strchr(secret, d) && !(len == 0 && d == '0')) secret[len++] = d;
    }
    printf("=== Pico Fermi Bagels ===\n");
    for (int t = 1; t <= 10; t++) {
        if (t == 10) printf("Last chance!\n");
        sprintf(g, "%d", readGuess());
        if (strcmp(g, secret) == 0) {
            printf("You cracked the code and won!\nIt took you %d guess(es).\n", t);
            return 0;
        }
        int any = 0;
        for (int i = 0; i < 3; i++)
            if (g[i] == secret[i]) { printf("Fermi! "); any = 1; }
        for (int i = 0; i < 3; i++)
            if (g[i] != secret[i] && strchr(secret, g[i])) { printf("Pico! "); any = 1; }
        printf(any ? "\n\n" : "Bagels!\n\n");
    }
    printf("You used all 10 guesses and lost. The code was %s.\n", secret);
    return 0;
}
