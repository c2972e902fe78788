#include <stdio.h>
char b[4][4];
void pb() {
    for (int i = 1; i < 4; i++) {
        for (int j = 1; j < 4; j++) putchar(b[i][j] ? b[i][j] : '-');
        putchar('\n');
    }
}
int main() {
    int r, c, n = 0;
    char p = 'X';
    pb();
    while (1) {
        printf("%c row: ", p); scanf("%d", &r);
        printf("%c col: ", p); scanf("%d", &c);
        if (r < 1 || c < 1 || r > 3 || c > 3) { puts("off board"); continue; }
        if (b[r][c]) { puts("taken"); continue; }
        b[r][c] = p; n++;
        pb();
        if ((b[r][1] == p && b[r][2] == p && b[r][3] == p) || (b[1][c] == p && b[2][c] == p && b[3][c] == p) ||
            (b[1][1] == p && b[2][2] == p && b[3][3] == p) || (b[1][3] == p && b[2][2] == p && b[3][1] == p)) { printf("%c wins\n", p); break; }
        if (n == 9) { puts("draw"); break; }
        if (p == 'X') p = 'O'; else p = 'X';
    }
}
