#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int op, count, score = 0;
    srand(time(NULL));
    printf("Addition (1) or subtraction (2)? ");
    scanf("%i", &op);
    while (op < 1 || op > 2)
    {
        printf("Error. Addition (1) or subtraction (2)? ");
        scanf("%i", &op);
    }
    printf("Number of problems? ");
    scanf("%i", &count);
    while (count < 1 || count > 5)
    {
        printf("Error. Number of problems? ");
        scanf("%i", &count);
    }
    for (int i = 0; i < count; i++)
    {
        int a = rand() % 10;
        int b = rand() % 10;
        int key, guess;
        if (op == 1)
        {
            key = a + b;
            printf("%i + %i = ", a, b);
        }
        else
        {
            key = a - b;
            printf("%i - %i = ", a, b);
        }
        scanf("%i", &guess);
        if (guess == key)
        {
            printf("Correct\n");
            score += 2;
        }
        else
        {
            printf("Incorrect. Try again: ");
            scanf("%i", &guess);
            if (guess == key)
            {
                printf("Correct\n");
                score += 1;
            }
            else
                printf("Incorrect. The answer is %i\n", key);
        }
    }
    printf("Points: %i out of %i\n", score, count * 2);
}
