#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char g[3][4] = {"...", "...", "..."};
void one(int y, int x) {
    if (y >= 0 && y < 3 && x >= 0 && x < 3) g[y][x] = g[y][x] == '.' ? 'O' : '.';
}
void five(int y, int x) { one(y, x); one(y+1, x); one(y-1, x); one(y, x+1); one(y, x-1); }
int main() {
    int y, x, i, n, m = 0;
    srand(time(0));
    for (i = 0; i < 3; i++) { y = rand() % 3; x = rand() % 3; five(y, x); }
    printf("%s\n%s\n%s\n", g[0], g[1], g[2]);
    do {
        n = 1;
        printf("row col: ");
        scanf("%d%d", &y, &x);
        if (y < 1 || y > 3 || x < 1 || x > 3) { puts("bad move"); continue; }
        five(y - 1, x - 1);
        m++;
        n = 0;
        for (i = 0; i < 9; i++) if (g[i / 3][i % 3] == 'O') n++;
        printf("%s\n%s\n%s\n%d on\n", g[0], g[1], g[2], n);
    } while (n && m < 10);
    if (n) puts("you lose"); else printf("you win, %d moves\n", m);
    return 0;
}
