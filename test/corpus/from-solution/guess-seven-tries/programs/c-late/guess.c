#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int n = 0, g, i;
    srand(time(0));
    for (i = 0; i < 7; i++) {
        printf("guess (1-50)? ");
        scanf("%d", &g);
        if (n == 0) n = rand() % 50 + 1;
        if (g == n) break;
        printf("too %s, %d left\n", g > n ? "high" : "low", 6 - i);
    }
    if (i < 7) printf("Right!\n");
    else printf("Sorry the number is %d\n", n);
    return 0;
}
