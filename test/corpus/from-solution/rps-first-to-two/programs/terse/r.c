#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    char *s[] = {"rock", "paper", "scissors"};
    int t[3][3] = {{0, -1, 1}, {1, 0, -1}, {-1, 1, 0}};
    int a = 0, b = 0, x, y;
    srand(time(0));
    while (a < 2 && b < 2) {
        printf("move (1-3): ");
        scanf("%d", &x);
        if (x < 1 || x > 3) { printf("invalid\n"); continue; }
        y = rand() % 3;
        printf("computer: %s\n", s[y]);
        if (t[x - 1][y] == 1) { a++; printf("win\n"); }
        else if (t[x - 1][y] == -1) { b++; printf("lose\n"); }
        else printf("tie\n");
        printf("score %d-%d\n", a, b);
    }
    printf("you %s the match\n", a == 2 ? "won" : "lost");
}
