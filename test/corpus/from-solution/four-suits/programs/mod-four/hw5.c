#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char suit[4][9] = {"Spades", "Hearts", "Diamonds", "Clubs"};
char face[13][6] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"};

int one_trial(void)
{
    int mark[4] = {0, 0, 0, 0};
    int k = 0, n = 0, c;
    do {
        c = rand() % 52;
        n++;
        if (mark[c % 4] == 0) {
            mark[c % 4] = 1;
            k++;
            printf("%d) %s of %s\n", k, face[c / 4], suit[c % 4]);
        }
    } while (k < 4);
    return n;
}

int main()
{
    int t, i, n, sum = 0;
    srand((unsigned)time(NULL));
    printf("Input trials: ");
    scanf("%d", &t);
    while (t < 1 || t > 5) {
        printf("Wrong number!\nInput trials: ");
        scanf("%d", &t);
    }
    for (i = 0; i < t; i++) {
        n = one_trial();
        printf("%d picks\n\n", n);
        sum = sum + n;
    }
    printf("Total = %d\nAverage = %.2f\n", sum, (float)sum / t);
    return 0;
}
