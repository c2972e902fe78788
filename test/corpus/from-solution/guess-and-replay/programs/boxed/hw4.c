/* Homework 4 - guessing game */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define MAX 100

int oneGame(void)
{
    int secret = 1 + rand() % MAX, g, n = 0;
    puts("A secret number has been choosen.");
    for (;;) {
        printf("Your number --> ");
        scanf("%d", &g);
        n++;
        if (g == secret) return n;
        printf("  %d is too %s\n", g, g < secret ? "LOW" : "HIGH");
        if (g >= secret - 5 && g <= secret + 5)
            puts("  ...but very near!");
    }
}

int main()
{
    char ans[20];
    int played = 0, best = 0, n;
    srand((unsigned)time(NULL));
    puts("+--------------------+\n|   NUMBER  HUNTER   |\n+--------------------+");
    do {
        n = oneGame();
        printf("*** BINGO! Solved in %d turns ***\n", n);
        if (played == 0 || n < best) best = n;
        played++;
        printf("New game (y/n) --> ");
        scanf("%19s", ans);
    } while (ans[0] == 'y');
    puts("+--------------------+");
    printf("| Games  : %9d |\n| Best   : %9d |\n", played, best);
    puts("+--------------------+");
    return 0;
}
