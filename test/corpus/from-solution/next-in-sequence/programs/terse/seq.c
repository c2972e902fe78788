#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int i, j, n, s, g, sc = 0;
    srand(time(NULL));
    for (i = 0; i < 5; i++) {
        n = rand() % 5 + 1;
        s = rand() % 3 + 2;
        for (j = 0; j < 3; j++) { printf("%d ", n); n += s; }
        printf("? ");
        scanf("%d", &g);
        if (g == n) { puts("yes"); sc += 2; }
        else {
            printf("no, step is %d, again? ", s);
            scanf("%d", &g);
            if (g == n) { puts("yes"); sc++; }
            else printf("no, answer %d\n", n);
        }
    }
    printf("%d points - %s\n", sc, sc < 4 ? "practice more" : "passed");
    return 0;
}
