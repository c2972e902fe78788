#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int tries[100], won[100];
    int n = 0, total = 0, i, num, guess;
    char c;
    srand(time(NULL));
    do {
        num = rand() % 50 + 1;
        tries[n] = 0;
        won[n] = 0;
        printf("New round! The number is between 1 and 50.\n");
        while (tries[n] < 6) {
            printf("Guess: ");
            scanf("%d", &guess);
            if (guess < 1 || guess > 50) {
                printf("Invalid number.\n");
                continue;
            }
            tries[n]++;
            if (guess == num) {
                won[n] = 1;
                break;
            }
            if (guess < num)
                printf("Too low, go higher.\n");
            else
                printf("Too high, go lower.\n");
        }
        if (won[n])
            printf("Correct, %d tries used.\n", tries[n]);
        else
            printf("You ran out of tries. The number was %d.\n", num);
        total += won[n];
        n++;
        printf("Again (y/n)? ");
        scanf(" %c", &c);
    } while (c == 'y' || c == 'Y');
    for (i = 0; i < n; i++)
        printf("Round %2d: %-4s %d tries\n", i + 1, won[i] ? "won" : "lost", tries[i]);
    printf("%d won, %d played\n", total, n);
    return 0;
}
