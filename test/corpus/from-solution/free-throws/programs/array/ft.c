#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int pc, n, i, k, made[5] = {0}, max, min, tot = 0;
    srand(time(0));
    printf("enter percentage: ");
    scanf("%d", &pc);
    while (pc < 0 || pc > 100) {
        printf("error\nenter percentage: ");
        scanf("%d", &pc);
    }
    printf("enter games: ");
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        for (k = 0; k < 10; k++) {
            if (rand() % 100 >= pc) putchar('X');
            else { putchar('O'); made[i]++; }
        }
        printf("  made %d missed %d\n", made[i], 10 - made[i]);
    }
    max = min = made[0];
    for (i = 0; i < n; i++) {
        tot += made[i];
        if (made[i] > max) max = made[i];
        if (made[i] < min) min = made[i];
    }
    printf("max = %d\nmin = %d\ntotal = %d\navg = %.1f\n", max, min, tot, (float)tot / n);
    return 0;
}
