#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int cars[10], n, i, d, pick, open, coin;
    int nsw = 0, wsw = 0, nst = 0, wst = 0;
    char ch;
    srand(time(NULL));
    printf("Rounds to play: ");
    scanf("%d", &n);
    while (n < 1 || n > 10) {
        printf("Error. Rounds to play (1-10): ");
        scanf("%d", &n);
    }
    for (i = 0; i < n; i++) cars[i] = 1 + rand() % 3;
    for (i = 0; i < n; i++) {
        printf("Door: ");
        scanf("%d", &pick);
        while (pick < 1 || pick > 3) {
            printf("Error. Door (1-3): ");
            scanf("%d", &pick);
        }
        coin = rand() % 2;
        open = 0;
        for (d = 1; d <= 3; d++)
            if (d != pick && d != cars[i] && (open == 0 || coin)) open = d;
        printf("Host opens %d (goat). Switch y/n: ", open);
        scanf(" %c", &ch);
        if (ch == 'y') {
            pick = 6 - open - pick;
            nsw++;
            wsw += pick == cars[i];
        } else {
            nst++;
            wst += pick == cars[i];
        }
        printf("Final door %d, car door %d: you %s\n", pick, cars[i], pick == cars[i] ? "won" : "lost");
    }
    printf("Times switched: %d\nWins by switching: %d\n", nsw, wsw);
    printf("Times stayed: %d\nWins by staying: %d\n", nst, wst);
    return 0;
}
