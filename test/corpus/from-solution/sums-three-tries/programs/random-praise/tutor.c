#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    const char *praise[] = {"Very good!", "Excelent!", "Nice work!"};
    int lo[] = {0, 0, 10, 100}, hi[] = {0, 9, 99, 999};
    int l, points = 0;
    srand(time(NULL));
    puts("Addition tutor");
    do {
        printf("How many digits (1, 2 or 3)? ");
        scanf("%d", &l);
    } while (l > 3 || l < 1);
    for (int i = 0; i < 10; i++) {
        int x = lo[l] + rand() % (hi[l] - lo[l] + 1);
        int y = lo[l] + rand() % (hi[l] - lo[l] + 1);
        int t, a;
        for (t = 0; t < 3; t++) {
            printf("How much is %d + %d?\nAnswer: ", x, y);
            scanf("%d", &a);
            if (a == x + y) break;
            puts("No, thats not it.");
        }
        if (t < 3) {
            puts(praise[rand() % 3]);
            points++;
        } else
            printf("It was %d\n", x + y);
    }
    printf("Total points: %d\n", points);
    return 0;
}
