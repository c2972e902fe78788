#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int h[4] = {0}, bet, r = 1, max = 0, win = 0;
    srand(time(0));
    printf("Which horse do you bet on (1-4)? ");
    scanf("%d", &bet);
    while (max < 15) {
        printf("Round %d\n", r++);
        max = -1;
        for (int i = 0; i < 4; i++) {
            h[i] += rand() % 3;
            printf("Horse %d: ", i + 1);
            for (int j = 0; j < h[i]; j++) printf("=");
            printf(" %d\n", h[i]);
            if (h[i] > max) { max = h[i]; win = i + 1; }
        }
    }
    printf("Horse %d wins the race!\nYou %s your bet.\n", win, win == bet ? "won" : "lost");
    return 0;
}
