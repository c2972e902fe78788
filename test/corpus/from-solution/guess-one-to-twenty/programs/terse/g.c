#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    srand(time(0));
    int s = rand() % 20, g = -1, c = 0;
    s++;
    while (g != s && c != 5) {
        printf("guess> ");
        scanf("%d", &g);
        if (g >= 1 && g <= 20) {
            c++;
            if (g != s) puts(g < s ? "low" : "high");
        } else puts("bad number");
    }
    if (g == s) printf("right, %d guesses\n", c);
    else printf("lost, number was %d\n", s);
}
