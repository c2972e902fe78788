#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    char *w[] = {"rock", "paper", "scissors"};
    int t[3][3] = {{0, -1, 1}, {1, 0, -1}, {-1, 1, 0}}, a = 0, b = 0, p, c, i;
    srand(time(0));
    for (i = 0; i < 3; i++) {
        printf("move (1-3): ");
        scanf("%d", &p);
        c = rand() % 3;
        printf("computer: %s\n", w[c]);
        if (t[p - 1][c] > 0) { puts("win"); a++; }
        else if (t[p - 1][c] < 0) { puts("lose"); b++; }
        else puts("tie");
    }
    printf("you %d computer %d\n", a, b);
    puts(a > b ? "match won" : a < b ? "match lost" : "match tied");
    return 0;
}
