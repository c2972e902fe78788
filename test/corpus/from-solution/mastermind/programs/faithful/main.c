#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main()
{
    int code[4];
    char g[100];
    int i, j, t;

    srand(time(NULL));
    for (i = 0; i < 4; i++) {
        code[i] = rand() % 6 + 1;
    }
    printf("Welcome to Mastermind!\n");
    printf("I picked 4 digits from 1 to 6. You have 8 tries.\n");

    for (t = 1; t <= 8; t++) {
        int ok = 0, exact = 0, mis = 0;
        int taken[4] = {0, 0, 0, 0};
        while (!ok) {
            printf("Enter guess %d: ", t);
            if (scanf("%99s", g) != 1) return 0;
            ok = strlen(g) == 4;
            for (i = 0; g[i] != '\0'; i++) {
                if (g[i] < '1' || g[i] > '6') ok = 0;
            }
            if (!ok) printf("Invalid guess. Type 4 digits from 1 to 6.\n");
        }
        for (i = 0; i < 4; i++) {
            if (g[i] - '0' == code[i]) {
                exact++;
                taken[i] = 1;
            }
        }
        for (i = 0; i < 4; i++) {
            if (g[i] - '0' == code[i]) continue;
            for (j = 0; j < 4; j++) {
                if (!taken[j] && g[i] - '0' == code[j]) {
                    mis++;
                    taken[j] = 1;
                    break;
                }
            }
        }
        printf("Exact: %d, Misplaced: %d\n", exact, mis);
        if (exact == 4) {
            printf("You cracked the code! Guesses used: %d\n", t);
            return 0;
        }
    }
    printf("You lose. The code was %d%d%d%d.\n", code[0], code[1], code[2], code[3]);
    return 0;
}
