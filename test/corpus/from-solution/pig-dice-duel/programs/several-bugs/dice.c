#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int target, a = 0, b = 0, t, d;
    char ch;
    srand(time(NULL));
    printf("Game of pig\nTarget? ");
    scanf("%d", &target);
    while (a < target && b < target)
    {
        t = 0;
        do
        {
            d = rand() % 6 + 1;
            printf("You roll %d\n", d);
            if (d == 1)
            {
                printf("No points for this turn\n");
                break;
            }
            t += d;
            printf("Turn total %d\nRoll or hold (r/h) ", t);
            scanf(" %c", &ch);
        } while (ch != 'h');
        a += t;
        printf("Scores: you %d computer %d\n", a, b);

        t = 0;
        while (t < 15)
        {
            d = rand() % 6 + 1;
            printf("Computer rolls %d\n", d);
            if (d == 1)
            {
                printf("No points for this turn\n");
                t = 0;
                break;
            }
            t += d;
            printf("Turn total %d\n", t);
        }
        b += t;
        printf("Scores: you %d computer %d\n", a, b);
    }
    if (a >= target)
        printf("You win\n");
    else
        printf("Computer wins\n");
    return 0;
}
