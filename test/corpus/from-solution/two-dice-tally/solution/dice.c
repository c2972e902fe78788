#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int count[13] = {0};
    int rolls, doubles = 0, best = 2;

    srand((unsigned)time(NULL));
    printf("Dice Simulator\n");
    for (;;) {
        printf("How many rolls? ");
        if (scanf("%d", &rolls) != 1)
            return 1;
        if (rolls >= 10 && rolls <= 5000)
            break;
        printf("Please enter a number from 10 to 5000.\n");
    }
    for (int i = 0; i < rolls; i++) {
        int a = rand() % 6 + 1;
        int b = rand() % 6 + 1;
        count[a + b]++;
        if (a == b)
            doubles++;
    }
    printf("Sum  Count  Percent\n");
    for (int sum = 2; sum <= 12; sum++) {
        printf("%3d %6d %7.1f%%\n", sum, count[sum], 100.0 * count[sum] / rolls);
        if (count[sum] > count[best])
            best = sum;
    }
    printf("Most common sum: %d\n", best);
    printf("Doubles rolled: %d\n", doubles);
    return 0;
}
