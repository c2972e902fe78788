#include <stdio.h>

char b[3][5] = {"....", "....", "...."};

int win(char p) {
    int i, j;
    for (i = 0; i < 3; i++)
        for (j = 0; j < 4; j++) {
            if (b[i][j] != p) continue;
            if (j < 2 && b[i][j+1] == p && b[i][j+2] == p) return 1;
            if (i > 0) continue;
            if (b[1][j] == p && b[2][j] == p) return 1;
            if (j < 2 && b[1][j+1] == p && b[2][j+2] == p) return 1;
            if (j > 1 && b[1][j-1] == p && b[2][j-2] == p) return 1;
        }
    return 0;
}

int main(void) {
    char p = 'X';
    int n = 0, c, r;
    printf("%s\n%s\n%s\n", b[0], b[1], b[2]);
    while (n < 12) {
        printf("%c column: ", p);
        if (scanf("%d", &c) != 1) return 1;
        c--;
        if (c < 0 || c > 3) { printf("bad column\n"); continue; }
        for (r = 2; r >= 0 && b[r][c] != '.'; r--);
        if (r < 0) { printf("column full\n"); continue; }
        b[r][c] = p;
        n++;
        printf("%s\n%s\n%s\n", b[0], b[1], b[2]);
        if (win(p)) { printf("%c wins\n", p); return 0; }
        p = (p == 'X') ? 'O' : 'X';
    }
    printf("draw\n");
    return 0;
}
