#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main()
{
    int x, g, c, games = 0, best = 0;
    char a;
    srand(time(0));
    do {
        x = rand() % 100 + 1;
        c = 0;
        printf("guess the number 1-100: ");
        scanf("%d", &g);
        while (g != x) {
            c++;
            if (g > x) printf("too high\n");
            else printf("too low\n");
            if (g - x <= 5) printf("you are close\n");
            printf("guess again: ");
            scanf("%d", &g);
        }
        printf("correct, you took %d guesses\n", c);
        games++;
        if (c < best) best = c;
        printf("play again y/n: ");
        scanf(" %c", &a);
    } while (a == 'y');
    printf("games played %d\nbest score %d\n", games, best);
    return 0;
}
