#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    srand(time(0));
    int s = 1 + rand() % 30, spent = 0, g;
    while (spent < 12) {
        printf("guess? ");
        scanf("%d", &g);
        if (g < 1 || g > 30) puts("bad number");
        else if (g == s) break;
        else {
            spent += g > s ? 3 : 2;
            if (spent > 12) spent = 12;
            printf("%s, %d left\n", g > s ? "high" : "low", 12 - spent);
        }
    }
    if (spent < 12) printf("win, %d left\n", 12 - spent);
    else printf("lose, number was %d\n", s);
}
