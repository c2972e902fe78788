#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void cheer(void)
{
    switch (1 + rand() % 4) {
    case 1: puts("Very good!"); break;
    case 2: puts("Excellent!"); break;
    case 3: puts("Nice work!"); break;
    case 4: puts("Keep it up!"); break;
    }
}

int main(void)
{
    int amount, points = 0, guess;
    srand(time(NULL));
    puts("*** Multiplication Trainer ***");
    printf("How many questions should I ask? ");
    scanf("%d", &amount);
    for (int k = 1; k <= amount; k++) {
        int m = 1 + rand() % 9, n = 1 + rand() % 9, clean = 1;
        printf("%d) What's %d times %d? ", k, m, n);
        while (scanf("%d", &guess) == 1 && guess != m * n) {
            clean = 0;
            printf("Oops, that's wrong. What's %d times %d? ", m, n);
        }
        cheer();
        points += clean;
        printf("Points so far: %d\n\n", points);
    }
    printf("All done! %d of your %d answers were right the first time.\n", points, amount);
    return 0;
}
