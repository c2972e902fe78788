#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    srand(time(0));
    int s = (int)(rand() / (RAND_MAX + 1.0) * 30) + 1, g, i;
    for (i = 1;; i++) {
        printf("guess> ");
        if (scanf("%d", &g) != 1) return 1;
        if (g == s) break;
        puts(g < s ? "low" : "high");
    }
    printf("correct (%d tries)\n", i);
    return 0;
}
