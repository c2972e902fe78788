#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int p = 0, c = 0, d[4], i, ch;
    srand(time(0));
    puts("**************\n* DICE  DUEL *\n**************");
    while (p < 3 && c < 3) {
        printf("Press Enter");
        while ((ch = getchar()) != '\n' && ch != EOF);
        for (i = 0; i < 4; i++) d[i] = rand() % 6 + 1;
        printf("You: [%d][%d] = %d\nComputer: [%d][%d] = %d\n", d[0], d[1], d[0]+d[1], d[2], d[3], d[2]+d[3]);
        if (d[0]+d[1] > d[2]+d[3]) { p++; puts("Round goes to you"); }
        else if (d[0]+d[1] < d[2]+d[3]) { c++; puts("Round goes to computer"); }
        else puts("Even!");
    }
    printf("Result %d:%d, %s\n", p, c, p > c ? "you win" : "computer wins");
}
