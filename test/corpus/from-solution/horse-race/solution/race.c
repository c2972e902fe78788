#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int pos[4] = {0}, bet, lead = 0;
    srand(time(NULL));
    puts("Welcome to the races!");
    for (;;) {
        printf("Which horse do you bet on (1-4)? ");
        if (scanf("%d", &bet) != 1) return 1;
        if (bet >= 1 && bet <= 4) break;
        puts("There is no such horse.");
    }
    for (int round = 1; pos[lead] < 15; round++) {
        printf("Round %d\n", round);
        lead = 0;
        for (int h = 0; h < 4; h++) {
            pos[h] += rand() % 3 + 1;
            printf("Horse %d: ", h + 1);
            for (int i = 0; i < pos[h]; i++) putchar('=');
            printf(" %d\n", pos[h]);
            if (pos[h] > pos[lead]) lead = h;
        }
    }
    printf("Horse %d wins the race!\n", lead + 1);
    puts(bet == lead + 1 ? "You won your bet." : "You lost your bet.");
    return 0;
}
