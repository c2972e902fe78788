#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int n, x, g, t;
    char c;
    srand(time(NULL));
    do {
        printf("upper limit: ");
        scanf("%d", &n);
        x = rand() % n + 1;
        t = 0;
        do {
            printf("guess: ");
            scanf("%d", &g);
            t++;
            if (g > x) printf("too high\n");
            else if (g < x) printf("too low\n");
        } while (g != x);
        printf("correct, well done! tries = %d\n", t);
        printf("again? (y/n) ");
        scanf(" %c", &c);
    } while (c == 'y');
    return 0;
}
