#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int lo[] = {0, 0, 10, 100}, span[] = {0, 10, 90, 900};
    int lvl, n, correct = 0;
    srand(time(0));
    printf("Pick you're level: ");
    scanf("%d", &lvl);
    while (lvl > 3 || lvl < 1) {
        printf("Only 1, 2 or 3 please: ");
        scanf("%d", &lvl);
    }
    for (int q = 0; q < 10; q++) {
        int x = lo[lvl] + rand() % span[lvl];
        int y = lo[lvl] + rand() % span[lvl];
        int used = 1;
        printf("How much is %d plus %d? ", x, y);
        scanf("%d", &n);
        while (n != x + y && used < 3) {
            printf("Wrong, try agian: ");
            scanf("%d", &n);
            used++;
        }
        if (n == x + y) { correct++; printf("Yes!\n"); }
        else printf("Wrong agian. %d plus %d is %d\n", x, y, x + y);
    }
    printf("Out of 10 questions you anwsered %d correctly\n", correct);
    return 0;
}
