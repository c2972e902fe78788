#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int rounds, total = 0, rolls = 0;
    srand(time(NULL));
    printf("How many rounds (1-6)? ");
    if (scanf("%d", &rounds) != 1) return 1;
    for (int target = 1; target <= rounds; target++) {
        int score = 0, points;
        printf("Round %d\n", target);
        do {
            int a = rand() % 6 + 1, b = rand() % 6 + 1, c = rand() % 6 + 1;
            if (a == b && b == c) points = a == target ? 21 : 5;
            else points = (a == target) + (b == target) + (c == target);
            printf("Rolled %d %d %d for %d points\n", a, b, c, points);
            if (points == 21) puts("Bunco!");
            score += points;
            rolls++;
        } while (points > 0);
        printf("Round score: %d\n", score);
        total += score;
    }
    printf("Total score: %d\nRolls: %d\n", total, rolls);
    return 0;
}
